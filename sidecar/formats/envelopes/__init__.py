"""What producers wrap an event in: CloudEvents, and Confluent framing with JSON or Avro."""

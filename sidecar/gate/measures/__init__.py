"""What the gate measures beyond the stream's scores."""

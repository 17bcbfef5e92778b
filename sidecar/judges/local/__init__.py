"""The `local` judge: word features, an entailment model and a cross-encoder, on the CPU."""

"""The judge that needs nothing: word overlap and a few fitted coefficients."""

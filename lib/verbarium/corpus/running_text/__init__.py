"""Text that nobody has tagged, and spaCy's tags for it."""

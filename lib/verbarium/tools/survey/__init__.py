"""A gap-fill survey that compares the choices of a model with those of people."""

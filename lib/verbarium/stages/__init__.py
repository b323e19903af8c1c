"""The pipeline and its five stages."""

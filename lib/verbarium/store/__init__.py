"""The store: tagged pieces of corpora and the results of stages, each named by what shaped it."""

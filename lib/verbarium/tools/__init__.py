"""Looking at a corpus or a run, without an engine."""

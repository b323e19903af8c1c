"""Run folders: reading them, publishing into them, and their releases."""

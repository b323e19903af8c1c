"""What fast code is made of: arrays, hashes, compiled kernels and tasks."""

"""Files of any kind, local or behind a URI: their locations, checksums, manifests and tables."""

"""The frequency tables and event files that users take away."""

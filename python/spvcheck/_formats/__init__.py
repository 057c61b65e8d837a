"""The ways to write reports, one module for each."""

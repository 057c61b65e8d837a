"""Modules that work together: the stages of a pipeline, and modules that are linked."""

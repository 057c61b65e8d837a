"""The base of the package's exceptions."""


class Error(Exception):
    """Base of every exception that spvcheck defines."""

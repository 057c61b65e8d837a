"""The base of the package's exceptions."""


class Error(Exception):
    """Base of every exception that spvcheck defines."""


class DeviceFileError(Error, ValueError):
    """A file that does not describe one device. The message names the field at fault."""


class BaselineError(Error, ValueError):
    """A file that is not a baseline that this version reads. The message names the cause."""

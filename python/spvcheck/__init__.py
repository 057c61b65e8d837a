"""Validate, assemble and disassemble SPIR-V."""

from spvcheck._api import Validator, validate, validate_file, validate_many
from spvcheck._errors import DeviceFileError, Error
from spvcheck._native import __version__
from spvcheck._report import InvalidModuleError, Report
from spvcheck.environments import Environment, environment, environments

__all__ = [
    "AssemblyError",
    "DeviceFileError",
    "Diagnostic",
    "DisassemblyError",
    "Environment",
    "Error",
    "InvalidModuleError",
    "Related",
    "Report",
    "Requirements",
    "SourceLocation",
    "Validator",
    "__version__",
    "assemble",
    "disassemble",
    "environment",
    "environments",
    "requirements",
    "validate",
    "validate_file",
    "validate_many",
]

# Imported on first use, as validating a clean module needs none of them.
_LAZY = {
    "AssemblyError": "_assembly",
    "DisassemblyError": "_assembly",
    "assemble": "_assembly",
    "disassemble": "_assembly",
    "Diagnostic": "_diagnostic",
    "Related": "_diagnostic",
    "SourceLocation": "_diagnostic",
    "Requirements": "_requirements",
    "requirements": "_requirements",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._assembly import AssemblyError, DisassemblyError, assemble, disassemble
    from spvcheck._diagnostic import Diagnostic, Related, SourceLocation
    from spvcheck._requirements import Requirements, requirements
else:

    def __getattr__(name):
        if name not in _LAZY:
            raise AttributeError(f"module 'spvcheck' has no attribute {name!r}")
        from importlib import import_module

        return globals().setdefault(name, getattr(import_module(f"spvcheck.{_LAZY[name]}"), name))

    def __dir__():
        return sorted({*__all__, *(name for name in globals() if name.startswith("__"))})


del TYPE_CHECKING

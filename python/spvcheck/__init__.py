"""Validate, assemble and disassemble SPIR-V."""

from spvcheck._api.validator import Validator, validate, validate_file, validate_many
from spvcheck._base.errors import BaselineError, DeviceFileError, Error
from spvcheck._diagnostics.report import InvalidModuleError, Report
from spvcheck._native import __version__
from spvcheck.environments import Environment, environment, environments

__all__ = [
    "AssemblyError",
    "AssumedConstant",
    "BaselineError",
    "Binding",
    "Compatibility",
    "DeviceFileError",
    "DeviceFit",
    "Diagnostic",
    "DisassemblyError",
    "EmbeddedModule",
    "Environment",
    "Error",
    "Instruction",
    "InvalidModuleError",
    "Layout",
    "Module",
    "PushRange",
    "ReductionError",
    "Reflection",
    "Related",
    "Report",
    "Requirements",
    "ScanError",
    "Shortfall",
    "SourceLocation",
    "Stage",
    "Validator",
    "__version__",
    "assemble",
    "compatibility",
    "disassemble",
    "environment",
    "environments",
    "reduce",
    "reflect",
    "requirements",
    "scan",
    "validate",
    "validate_file",
    "validate_link",
    "validate_many",
    "validate_pipeline",
]

# Imported on first use, as validating a clean module needs none of them.
_LAZY = {
    "Binding": "_pipeline.layout",
    "Layout": "_pipeline.layout",
    "PushRange": "_pipeline.layout",
    "Stage": "_pipeline.stage",
    "validate_link": "_pipeline.checking",
    "validate_pipeline": "_pipeline.checking",
    "AssemblyError": "_inputs.errors",
    "DisassemblyError": "_inputs.errors",
    "assemble": "_inputs.assembly",
    "disassemble": "_inputs.assembly",
    "AssumedConstant": "_diagnostics.assumed",
    "Diagnostic": "_diagnostics.diagnostic",
    "Related": "_diagnostics.diagnostic",
    "SourceLocation": "_diagnostics.diagnostic",
    "Instruction": "_module",
    "Module": "_module",
    "Reflection": "_reflection.reflection",
    "reflect": "_api.reflect",
    "ReductionError": "_api.reduction",
    "reduce": "_api.reduction",
    "Compatibility": "_devices.compatibility",
    "DeviceFit": "_devices.compatibility",
    "Shortfall": "_devices.compatibility",
    "EmbeddedModule": "_api.scanning",
    "ScanError": "_api.scanning",
    "scan": "_api.scanning",
    "Requirements": "_devices.requirements",
    "compatibility": "_api.devices",
    "requirements": "_api.devices",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._api.devices import compatibility, requirements
    from spvcheck._api.reduction import ReductionError, reduce
    from spvcheck._api.reflect import reflect
    from spvcheck._api.scanning import EmbeddedModule, ScanError, scan
    from spvcheck._devices.compatibility import Compatibility, DeviceFit, Shortfall
    from spvcheck._devices.requirements import Requirements
    from spvcheck._diagnostics.assumed import AssumedConstant
    from spvcheck._diagnostics.diagnostic import Diagnostic, Related, SourceLocation
    from spvcheck._inputs.assembly import assemble, disassemble
    from spvcheck._inputs.errors import AssemblyError, DisassemblyError
    from spvcheck._module import Instruction, Module
    from spvcheck._pipeline.checking import validate_link, validate_pipeline
    from spvcheck._pipeline.layout import Binding, Layout, PushRange
    from spvcheck._pipeline.stage import Stage
    from spvcheck._reflection.reflection import Reflection
else:

    def __getattr__(name):
        if name not in _LAZY:
            raise AttributeError(f"module 'spvcheck' has no attribute {name!r}")
        from importlib import import_module

        return globals().setdefault(name, getattr(import_module(f"spvcheck.{_LAZY[name]}"), name))

    def __dir__():
        return sorted({*__all__, *(name for name in globals() if name.startswith("__"))})


del TYPE_CHECKING

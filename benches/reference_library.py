"""SPIRV-Tools' shared library, through its public C API, with spvcheck's call shapes."""

import ctypes
import ctypes.util
import os
from functools import cache
from pathlib import Path

_INDENT_WITH_FRIENDLY_NAMES = 0x48


class _Span(ctypes.Structure):
    _fields_ = (("start", ctypes.c_char_p), ("count", ctypes.c_size_t))


class Reference:
    def __init__(self, path: str) -> None:
        self._api = api = ctypes.CDLL(path)
        api.spvContextCreate.restype = api.spvValidatorOptionsCreate.restype = ctypes.c_void_p
        self._contexts: dict[str, ctypes.c_void_p] = {}
        self._options = ctypes.c_void_p(api.spvValidatorOptionsCreate())
        api.spvValidatorOptionsSetFriendlyNames(self._options, False)  # its fastest setting

    def _context(self, env: str) -> ctypes.c_void_p:
        if env not in self._contexts:
            target = ctypes.c_int()
            self._api.spvParseTargetEnv(env.encode(), ctypes.byref(target))
            self._contexts[env] = ctypes.c_void_p(self._api.spvContextCreate(target))
        return self._contexts[env]

    def validate(self, data: bytes, env: str) -> bool:
        binary = ctypes.byref(_Span(data, len(data) // 4))
        return not self._api.spvValidateWithOptions(self._context(env), self._options, binary, None)

    def assemble(self, text: str) -> bool:
        """Whether it succeeded; the result is not copied out, which favours the reference."""
        source, output = text.encode(), ctypes.c_void_p()
        arguments = source, ctypes.c_size_t(len(source)), ctypes.byref(output), None
        status = self._api.spvTextToBinary(self._context("spv1.6"), *arguments)
        self._api.spvBinaryDestroy(output)
        return not status

    def disassemble(self, data: bytes) -> bool:
        words, output = ctypes.c_size_t(len(data) // 4), ctypes.c_void_p()
        arguments = data, words, _INDENT_WITH_FRIENDLY_NAMES, ctypes.byref(output), None
        status = self._api.spvBinaryToText(self._context("spv1.6"), *arguments)
        self._api.spvTextDestroy(output)
        return not status


@cache
def load() -> Reference | None:
    """The library under the prefix that SPIRV_REFERENCE names, or else the system's."""
    prefix = os.environ.get("SPIRV_REFERENCE")
    found = Path(prefix).glob("lib*/libSPIRV-Tools-shared.*") if prefix else iter(())
    path = next(found, None) or ctypes.util.find_library("SPIRV-Tools-shared")
    return Reference(str(path)) if path else None

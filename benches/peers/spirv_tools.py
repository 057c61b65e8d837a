"""SPIRV-Tools' library, through the C API of libspirv.h, with spvcheck's call shapes."""

from ctypes import CDLL, POINTER, Structure, byref, c_bool, c_char_p, c_int, c_size_t, c_void_p
from functools import cache

from benches.peers.finding import library, release

INDENT_WITH_FRIENDLY_NAMES = 0x48


class Binary(Structure):
    _fields_ = (("code", c_char_p), ("word_count", c_size_t))


class Diagnostic(Structure):
    _fields_ = (("position", c_size_t * 3), ("error", c_char_p))


class SpirvTools:
    """Output is not copied into Python, other than an error's text. That favours this side."""

    def __init__(self, api: CDLL) -> None:
        self.api = api
        api.spvContextCreate.restype = api.spvValidatorOptionsCreate.restype = c_void_p
        api.spvSoftwareVersionString.restype = c_char_p
        api.spvParseTargetEnv.restype = c_bool
        self._contexts: dict[str, c_void_p] = {}
        self._options = {each: c_void_p(api.spvValidatorOptionsCreate()) for each in (False, True)}
        for is_scalar, options in self._options.items():
            api.spvValidatorOptionsSetScalarBlockLayout(options, is_scalar)
            api.spvValidatorOptionsSetFriendlyNames(options, False)  # its fastest setting

    def _context(self, env: str) -> c_void_p:
        if env not in self._contexts:
            target = c_int()
            if not self.api.spvParseTargetEnv(env.encode(), byref(target)):
                raise SystemExit(f"The installed SPIRV-Tools is too old to know {env}")
            self._contexts[env] = c_void_p(self.api.spvContextCreate(target))
        return self._contexts[env]

    def validate(self, data: bytes, env: str, scalar_block_layout: bool = False) -> bool:
        options, binary = self._options[scalar_block_layout], byref(Binary(data, len(data) // 4))
        status = self.api.spvValidateWithOptions(self._context(env), options, binary, None)
        return not status and len(data) % 4 == 0

    def first_error(self, data: bytes, env: str, scalar_block_layout: bool = False) -> str:
        options, binary = self._options[scalar_block_layout], byref(Binary(data, len(data) // 4))
        found = POINTER(Diagnostic)()
        self.api.spvValidateWithOptions(self._context(env), options, binary, byref(found))
        text = found.contents.error.decode(errors="replace") if found else ""
        self.api.spvDiagnosticDestroy(found)
        return text

    def assemble(self, text: bytes) -> bool:
        output = c_void_p()
        arguments = text, c_size_t(len(text)), byref(output), None
        status = self.api.spvTextToBinary(self._context("spv1.6"), *arguments)
        self.api.spvBinaryDestroy(output)
        return not status

    def disassemble(self, data: bytes) -> bool:
        words, output = c_size_t(len(data) // 4), c_void_p()
        arguments = data, words, INDENT_WITH_FRIENDLY_NAMES, byref(output), None
        status = self.api.spvBinaryToText(self._context("spv1.6"), *arguments)
        self.api.spvTextDestroy(output)
        return not status


@cache
def load() -> SpirvTools | None:
    api = library("SPIRV-Tools-shared")
    return SpirvTools(api) if api else None


def version() -> str | None:
    tools = load()
    return release(tools.api.spvSoftwareVersionString().decode()) if tools else None

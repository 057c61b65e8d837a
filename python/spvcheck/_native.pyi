from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeAlias, TypedDict, TypeVar, final

from typing_extensions import Self, disjoint_base

from spvcheck._base.buffers import Buffer

__all__ = [
    "DESCRIPTOR_KINDS",
    "MAX_BYTES",
    "MOST_ASSUMED",
    "PIPELINE_FLAGS",
    "SETTINGS",
    "STAGES",
    "SUFFIXES",
    "TOPOLOGIES",
    "VULKAN_STAGES",
    "Checker",
    "Config",
    "DebugInfo",
    "Field",
    "Findings",
    "InstructionList",
    "Listing",
    "NativeValidate",
    "Reflected",
    "Reports",
    "View",
    "__version__",
    "assemble",
    "assemble_with_origins",
    "assumable_names",
    "capabilities",
    "check_link",
    "check_pipeline",
    "check_pipelines",
    "config_files",
    "constant_names",
    "cores",
    "disassemble",
    "disassemble_to_string",
    "entry_points",
    "expand_wildcards",
    "extensions",
    "files_in",
    "find_module",
    "is_reducible",
    "lines_in_strings",
    "lints",
    "merged",
    "plain_arguments",
    "preamble",
    "reduce",
    "reflect",
    "rules",
    "smallest_layout",
    "stated_version",
]

__version__: str
MOST_ASSUMED: int
MAX_BYTES: int
SETTINGS: list[_Setting]
SUFFIXES: tuple[str, ...]
STAGES: list[str]
#: Each with the name and the number of its bit in `VkShaderStageFlags`.
VULKAN_STAGES: list[tuple[str, str, int]]
DESCRIPTOR_KINDS: list[str]
TOPOLOGIES: list[str]
PIPELINE_FLAGS: list[str]

_Report = TypeVar("_Report")

class _Reference(TypedDict):
    id: int
    member: int | None

_Text: TypeAlias = list[str | _Reference]
#: In a pipeline or a link: the index of an input, and a stage.
_Origin = tuple[int, str | None]

class _Location(TypedDict):
    instruction: int | None
    word_offset: int
    operand_word: int | None

class _Related(TypedDict):
    origin: _Origin | None
    location: _Location
    message: _Text

class _Diagnostic(TypedDict):
    rule: str
    severity: str
    #: Whether a comment can silence it.
    can_be_ignored: bool
    is_lint: bool
    #: Whether it kept the module from being fully checked.
    is_blocking: bool
    message: _Text
    vuid: str | None
    origin: _Origin | None
    location: _Location | None
    related: list[_Related]
    help: _Text | None
    table: list[list[_Text]]

class _Rule(TypedDict):
    name: str
    level: str
    reference: str
    explanation: str
    vuids: list[str]
    leniencies: list[tuple[str | None, str | None, str, bool]]

class _Setting(TypedDict):
    name: str
    key: str
    group: str
    kind: str
    default: Any
    features: list[str]
    help: str

class _Preamble(TypedDict):
    version: tuple[int, int]
    is_kernel: bool
    has_entry_point: bool

class _Line(TypedDict):
    file: str
    line: int
    column: int

class _Declaration(TypedDict):
    name: str
    member: str | None

class _Demand(TypedDict):
    rule: str
    names: list[str]
    value: int | None
    reason: str

_Assumed = tuple[int, str | None, float, list[str]]
_Incomplete = tuple[_Origin | None, _Text]
_Values = list[tuple[int | str, float | tuple[int, int]]]

@final
class Checker:
    def __new__(
        cls, target: dict[str, object], keywords: dict[str, Any], specialization: object
    ) -> Checker: ...
    def check(self, data: Buffer, /) -> Findings | None: ...
    def reports(self, rule: str, /) -> bool: ...
    def demands(self, data: Buffer, /) -> list[_Demand]: ...

@final
class Config:
    def __new__(cls) -> Config: ...
    @staticmethod
    def parse(text: bytes, path: str) -> Config | None: ...
    def layers(self) -> list[dict[str, Any]]: ...
    def pipelines(self) -> object: ...
    def exclude(self, flags: dict[str, Any]) -> None: ...
    def is_excluded(self, path: str) -> bool: ...
    def overrides_of(self, path: str) -> list[int]: ...

@final
class Findings:
    @property
    def module(self) -> bytes: ...
    @property
    def valid(self) -> bool: ...
    @property
    def truncated(self) -> bool: ...
    @property
    def any_can_be_ignored(self) -> bool: ...
    def diagnostics(self) -> list[_Diagnostic]: ...
    def assumed_constants(self) -> list[_Assumed]: ...
    def incomplete(self) -> list[_Incomplete]: ...
    def error_keys(self) -> list[tuple[str, int | None]]: ...

@final
class Reports(Generic[_Report]):
    def __new__(
        cls,
        checker: Checker | None,
        source: Iterator[object],
        threads: int,
        clean: _Report,
        wrap: Callable[[Findings | None, Any], _Report],
        fall_back: Callable[[Any], _Report],
    ) -> Reports[_Report]: ...
    def __iter__(self) -> Reports[_Report]: ...
    def __next__(self) -> _Report: ...

_Compiled: TypeAlias = tuple[Checker | None, object, Callable[[Findings, None], object]]

@final
class NativeValidate:
    def __new__(
        cls,
        function: Callable[..., object],
        default_env: str,
        compile: Callable[[Any, tuple[tuple[str, int], ...]], _Compiled],
    ) -> NativeValidate: ...
    def __call__(self, *args: object, **kwargs: object) -> object: ...
    def __get__(self, instance: object, owner: type | None = None, /) -> Callable[..., object]: ...

@final
class Reflected:
    def whole(self) -> dict[str, Any]: ...
    def section(self, name: str, /) -> Any: ...

@disjoint_base
class View:
    def __new__(cls, *_args: object, **_kwargs: object) -> Self: ...
    def _plain_data(self) -> Any: ...
    def _position(self) -> int: ...

@final
class Field:
    def __new__(cls, name: str) -> Field: ...
    def __get__(self, view: object, owner: type | None = None, /) -> Any: ...

@final
class InstructionList:
    def __new__(cls, data: Buffer) -> InstructionList: ...
    def __len__(self) -> int: ...
    @property
    def data(self) -> bytes: ...
    @property
    def version(self) -> tuple[int, int]: ...
    @property
    def bound(self) -> int: ...
    def word_offset(self, index: int) -> int: ...
    def opcode(self, index: int) -> str: ...
    def result_id(self, index: int) -> int | None: ...
    def type_id(self, index: int) -> int | None: ...
    def operands(self, index: int) -> tuple[Any, ...]: ...
    def text(self, index: int) -> str: ...
    def function(self, index: int) -> int | None: ...
    def definition(self, id: int) -> int | None: ...
    def name(self, id: int, member: int | None) -> str | None: ...
    def debug_info(self) -> DebugInfo: ...
    def uses(self, id: int) -> list[int]: ...
    def decorations(self, id: int, member: int | None) -> list[int]: ...
    def replace(self, texts: Sequence[tuple[int, bytes]]) -> bytes: ...

@final
class DebugInfo:
    def __new__(cls, data: Buffer) -> DebugInfo: ...
    def name(self, id: int, member: int | None) -> str | None: ...
    def declaration(self, word_offset: int) -> _Declaration | None: ...
    def opcode(self, word_offset: int) -> str | None: ...
    def result_id(self, word_offset: int) -> int | None: ...
    def function_id(self, word_offset: int) -> int | None: ...
    def function_name(self, word_offset: int) -> str | None: ...
    def line(self, word_offset: int) -> _Line | None: ...
    def is_from_hlsl(self) -> bool: ...
    def sources(self) -> list[tuple[str, str]]: ...

#: A module, its entry points' name and stage, its own values, and its own checker.
_Input = tuple[bytes, bytes | None, str | None, _Values | None, Checker | None]
_RawLayout = tuple[list[tuple[int, int, str, int, list[str]]], list[tuple[int, int, list[str]]]]

# These take lists of bytes, or of objects whose `_input` is an `_Input`.
def check_pipeline(
    checker: Checker, stages: Sequence[object], described: dict[str, object], /
) -> Findings | None: ...
def check_pipelines(
    checker: Checker, pipelines: Sequence[tuple[Sequence[object], dict[str, object]]], /
) -> list[Findings | None]: ...
def check_link(checker: Checker, modules: Sequence[object], /) -> Findings | None: ...
def smallest_layout(
    checker: Checker, stages: Sequence[object], /
) -> tuple[Findings | None, _RawLayout]: ...
def entry_points(data: Buffer, /) -> list[tuple[str, str]]: ...
def capabilities() -> list[tuple[str, int]]: ...
def extensions() -> list[str]: ...
def assumable_names(data: Buffer, /) -> list[list[str]] | None: ...
def constant_names(data: Buffer, /) -> list[str] | None: ...
def find_module(data: bytes, start: int) -> tuple[int, int] | None: ...
def preamble(data: Buffer, /) -> _Preamble | None: ...
def lints() -> set[str]: ...
def rules() -> list[_Rule]: ...
def reflect(
    data: Buffer, values: list[tuple[int | str, float]] | None, /
) -> View | Findings | None: ...
def assemble(text: str | bytes, version: tuple[int, int], preserve_numeric_ids: bool) -> bytes: ...
def assemble_with_origins(
    text: bytes, version: tuple[int, int], preserve_numeric_ids: bool
) -> tuple[bytes, list[tuple[int, int]], dict[int, str]]: ...
def stated_version(text: str | bytes) -> str | None: ...

# The keywords of `spvcheck.disassemble` in their order, then whether a terminal gets the text.
_Style: TypeAlias = tuple[bool, bool, bool, bool, bool, bool, bool, bool, bool, bool]

def disassemble(data: Buffer, style: _Style, write: Callable[[bytes], object]) -> None: ...
def disassemble_to_string(data: Buffer, style: _Style, limit: int) -> str: ...

@final
class Listing:
    def __new__(cls, data: Buffer, names: dict[int, str] | None = None) -> Listing: ...
    def name(self, id: int) -> str: ...
    def instruction(
        self, word_offset: int, mark_word: int | None = None
    ) -> tuple[str, int, int]: ...

def merged(*layers: dict[str, Any]) -> dict[str, Any]: ...
def is_reducible(module: bytes) -> bool: ...
def lines_in_strings(text: bytes) -> list[int]: ...
def reduce(
    checker: Checker,
    module: bytes,
    fault: tuple[str, int | None] | None,
    keep: Callable[[bytes], bool],
) -> None: ...
def plain_arguments(words: list[str]) -> tuple[dict[str, Any], list[str]] | None: ...
def config_files(start: str) -> list[str]: ...
def expand_wildcards(
    argument: str, config: Config | None = None, suffixes: Sequence[str] = ...
) -> list[str]: ...
def files_in(
    root: str,
    fail: Callable[[str, str], None],
    is_excluded: Callable[[str], bool],
    suffixes: tuple[str, ...] = ...,
) -> list[str]: ...
def cores() -> int: ...

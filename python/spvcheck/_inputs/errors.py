"""What the assembler and the disassembler raise. The extension imports these."""

from spvcheck._base.errors import Error
from spvcheck._inputs.origin import TextFault


class AssemblyError(Error):
    """Text that cannot be assembled.

    Attributes:
        message: What is wrong, without its place.
        line: The line of the fault, from 1.
        column: Its column in characters, from 1.
        source_line: That whole line, without its ending.
        suggestion: The known name nearest to a misspelt one, or None.
    """

    def __init__(
        self,
        message: str,
        line: int,
        column: int,
        source_line: str,
        _length: int = 1,
        suggestion: str | None = None,
    ) -> None:
        super().__init__(message, line, column, source_line, _length, suggestion)
        self.message = message
        self.line = line
        self.column = column
        self.source_line = source_line
        self.suggestion = suggestion
        self._length = _length

    @property
    def _fault(self) -> TextFault:
        return TextFault(self.line, self.column, self._length, self.source_line)

    def __str__(self) -> str:
        text, mark = self._fault.excerpt()
        margin = " " * len(str(self.line))
        lines = [
            f"line {self.line}, column {self.column}: {self.message}",
            f" {self.line} | {text}",
            f" {margin} | {mark}",
        ]
        if self.suggestion:
            lines.append(f" {margin} = help: did you mean `{self.suggestion}`?")
        return "\n".join(lines)


class DisassemblyError(Error):
    """A binary that cannot be decoded.

    Attributes:
        message: What is wrong, without its place.
        byte_offset: Where in the input it is.
    """

    def __init__(self, message: str, byte_offset: int) -> None:
        super().__init__(message, byte_offset)
        self.message = message
        self.byte_offset = byte_offset

    def __str__(self) -> str:
        return f"byte offset {self.byte_offset} ({self.byte_offset:#x}): {self.message}"

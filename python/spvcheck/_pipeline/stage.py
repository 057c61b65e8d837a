"""One stage of a pipeline, as an application names it."""

from __future__ import annotations

import os
from dataclasses import dataclass

from spvcheck._base.reading import bytes_of
from spvcheck._base.values import one_of
from spvcheck._native import STAGES
from spvcheck._settings.options import specialization

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._settings.keywords import SpecValues


def _module_or_path(module: Buffer | StrPath) -> bytes | str:
    """A buffer is copied, so that what holds it is immutable and picklable."""
    if isinstance(module, str | os.PathLike):
        return os.fsdecode(module)
    try:
        return bytes_of(module)
    except TypeError:
        raise TypeError(f"a module is a buffer or a path, not {type(module).__name__}") from None


@dataclass(frozen=True, init=False, repr=False)
class Stage:
    """An entry point of a module, as one stage of a pipeline.

    Args:
        module: A buffer, or the path of a binary module, of assembly or of a hex dump.
        entry_point: Its name. With neither this nor `stage`, every entry point is a stage.
        stage: Such as "vertex". It tells apart entry points that share a name.
        specialize: Values of specialization constants, by SpecId or name.
    """

    module: bytes | str
    entry_point: str | None
    stage: str | None
    specialize: Mapping[int | str, int | float] | None

    def __init__(
        self,
        module: Buffer | StrPath,
        entry_point: str | None = None,
        stage: str | None = None,
        specialize: SpecValues = None,
    ) -> None:
        if not isinstance(entry_point, str | None):
            raise TypeError(f"entry_point must be a str, not {type(entry_point).__name__}")
        vars(self).update(
            module=_module_or_path(module),
            entry_point=entry_point,
            stage=None if stage is None else one_of("stage", stage, STAGES),
            specialize=None if specialize is None else specialization(specialize),
        )

    def __repr__(self) -> str:
        shown = repr(self.module) if isinstance(self.module, str) else f"<{len(self.module)} bytes>"
        given = [(name, getattr(self, name)) for name in ("entry_point", "stage", "specialize")]
        return f"Stage({shown}{''.join(f', {k}={v!r}' for k, v in given if v is not None)})"

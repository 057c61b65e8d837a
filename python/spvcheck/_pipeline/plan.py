"""A pipeline that is yet to be checked, wherever it was found."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from spvcheck._pipeline.stage import Stage


@dataclass(frozen=True)
class Plan:
    stages: tuple[Stage, ...]
    #: The keywords of `validate_pipeline` that describe it.
    described: Mapping[str, object] = field(default_factory=dict)
    #: The file that describes it.
    path: str | None = None
    name: str | None = None
    #: Where the stages were grouped by a guess, how to correct it.
    guess: str | None = None
    #: What only a pipeline file gives, as the extension takes it.
    recorded: Mapping[str, object] = field(default_factory=dict)
    #: The features and extensions that the application is known to enable.
    enabled: frozenset[str] = frozenset()
    #: For each stage, its specialization constants: the bits that Vulkan is given, and their bytes.
    constants: tuple[Mapping[int, tuple[int, int]], ...] = ()

    @property
    def files(self) -> tuple[str, ...]:
        modules = (stage.module for stage in self.stages)
        return tuple(dict.fromkeys(module for module in modules if isinstance(module, str)))

    @property
    def label(self) -> str | None:
        """How a message says which pipeline it is about. None for the one that was asked for."""
        if self.name:
            return f'pipeline "{self.name}"'
        if self.path:
            return f"a pipeline of {self.path}"
        return self.guess and "a pipeline guessed from file names"

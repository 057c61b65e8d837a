"""`validate_pipeline` for `spvcheck.testing`, where a `str` of several lines is assembly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from spvcheck._api.validator import cached_validator
from spvcheck._inputs.loading import Loaded, Malformed, load_assembly
from spvcheck._pipeline.checking import check_pipeline
from spvcheck._pipeline.members import read_module
from spvcheck._pipeline.state import KEYWORDS, native_state
from spvcheck._pipeline.target import pipeline_validator

if TYPE_CHECKING:
    from collections.abc import Iterable

    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._diagnostics.report import Report
    from spvcheck._pipeline.stage import Stage
    from spvcheck.environments import Environment


def validate_with_assembly(
    stages: Iterable[Stage | Buffer | StrPath], env: str | Environment, keywords: dict[str, Any]
) -> Report:
    state = native_state(**{key: keywords[key] for key in keywords if key in KEYWORDS})
    settings = {key: keywords[key] for key in keywords if key not in KEYWORDS}
    asked = pipeline_validator(cached_validator(env, settings))
    return check_pipeline(stages, asked, state, _read)


def _read(text: str, env: Environment) -> tuple[str, Loaded | Malformed]:
    return ("<assembly>", load_assembly(text, env)) if "\n" in text else read_module(text, env)

"""The settings in the comment of a file that expects a rule, as `--reduce` writes it."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

from spvcheck._api.validator import Validator
from spvcheck._cli.job import Job
from spvcheck._inputs.foreign import as_text
from spvcheck._inputs.loading import Loaded, Malformed, load_assembly


@dataclass(frozen=True)
class OwnSettings:
    #: Over those of the configuration, and under the flags.
    settings: dict[str, Any]
    validator: Validator
    loaded: Loaded | Malformed
    remark: str


def own_settings(job: Job, path: str, contents: bytes) -> OwnSettings | None:
    """None for any other file, and where a flag or the configuration names the file's target."""
    configured, flags = job.layers_for(path)
    if any("env" in layer or "device" in layer for layer in (*configured, flags)):
        return None
    text = as_text(contents) or ""
    if "expect=" not in text:
        return None
    # Only here, so that other assembly need not wait for it.
    from spvcheck._fixtures import (
        FixtureError,
        laid_over,
        settings_if_expecting,
        validator_for,
        with_paths_from,
        words_for,
    )

    if not (stated := settings_if_expecting(text)):
        return None
    try:
        layer = with_paths_from(os.path.dirname(path), stated)
        settings = laid_over(configured, layer, flags)
        validator = validator_for(settings | job.recording)
        loaded = load_assembly(text, validator.env, settings.get("version"))
    except (TypeError, ValueError) as error:
        raise FixtureError(f"in its `; spvcheck:` comment: {error}") from None
    remark = f"no target was given, so its comment applies: {words_for(stated)}"
    return OwnSettings(settings, validator, loaded, remark)

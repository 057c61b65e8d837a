"""`spvcheck --reflect`: say what modules contain."""

from __future__ import annotations

from spvcheck._api.reflect import reflect_contents
from spvcheck._api.validator import Validator
from spvcheck._cli.common import UsageError
from spvcheck._cli.describing import Reading
from spvcheck._cli.job import Job
from spvcheck._diagnostics.text import Paint
from spvcheck._formats.json import write_json
from spvcheck._reflection.reflection import FORMAT_VERSION, Reflection
from spvcheck._reflection.rendering import as_text
from spvcheck._reflection.tables import tables_of


def run(job: Job) -> int:
    if job.names_a_format and job.format not in ("text", "json"):
        raise UsageError(f"--reflect writes text or json, not {job.format}")
    reading = Reading(job)
    if job.format == "json":
        write_json(reading.document(_reflect, "reflection", FORMAT_VERSION))
    else:
        reading.print_each(_reflect, _as_text)
    return reading.status


def _reflect(contents: bytes, path: str, validator: Validator) -> Reflection:
    return reflect_contents(contents, path, validator._settings.get("specialize"))


def _as_text(found: Reflection, paint: Paint) -> str:
    return as_text(tables_of(found._data), lambda title: paint("strong", title))

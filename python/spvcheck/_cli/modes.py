"""The main command, which hands its job to the mode that a flag chose."""

from __future__ import annotations

import os

from spvcheck._api.validator import DEFAULT_ENV
from spvcheck._cli import check
from spvcheck._cli.flags import check_parser
from spvcheck._cli.job import Job

_NEWEST_VULKAN = "vulkan1.4"


def run(argv: list[str]) -> int:
    parsed, arguments = check_parser().parse(_expanded(argv), None)
    flags = vars(parsed)
    mode = flags.pop("mode", None)
    job = Job(flags, arguments, _NEWEST_VULKAN if mode == "pipeline" else DEFAULT_ENV)
    if mode in ("pipeline", "link"):
        from spvcheck._cli import joint

        return joint.run_link(job) if mode == "link" else joint.run_pipelines(job)
    if mode == "reflect":
        from spvcheck._cli import reflect

        return reflect.run(job)
    if mode == "scan":
        from spvcheck._cli import scan

        return scan.run(job)
    return check.run(job)


def _expanded(argv: list[str]) -> list[str]:
    """With the arguments of each `@FILE`, unless a file has that very name."""
    expanded: list[str] = []
    for index, word in enumerate(argv):
        if word == "--":
            return expanded + argv[index:]
        if word.startswith("@") and word != "@" and not os.path.lexists(word):
            from spvcheck._cli.argument_files import arguments_in

            expanded += arguments_in(word[1:])
        else:
            expanded.append(word)
    return expanded

"""The main command, which hands its job to the mode that a flag chose."""

from __future__ import annotations

import os
import sys

from spvcheck._api.validator import DEFAULT_ENV
from spvcheck._cli import check
from spvcheck._cli.common import COMMANDS, TROUBLE, UsageError
from spvcheck._cli.flags import MODES, REDUCE_FLAGS, check_parser
from spvcheck._cli.job import Job

_NEWEST_VULKAN = "vulkan1.4"


def run(argv: list[str]) -> int:
    parsed, arguments = check_parser().parse(argv, None)
    flags = vars(parsed)
    mode = flags.pop("mode", None)
    if mode in ("reflect", "reduce") and "write_baseline" in flags:
        raise UsageError(f"--{mode} gives no findings for --write-baseline to record")
    reducing = {name: flags.pop(name) for name in REDUCE_FLAGS if name in flags}
    if reducing and mode != "reduce":
        raise UsageError(f"{REDUCE_FLAGS[next(iter(reducing))][0]} is a flag of --reduce")
    job = Job(flags, arguments, _NEWEST_VULKAN if mode == "pipeline" else DEFAULT_ENV)
    if mode in ("pipeline", "link"):
        from spvcheck._cli import module_sets

        return module_sets.run_link(job) if mode == "link" else module_sets.run_pipelines(job)
    if mode == "reflect":
        from spvcheck._cli import reflect

        return reflect.run(job)
    if mode == "reduce":
        from spvcheck._cli import reduce

        return reduce.run(job, **reducing)
    if mode == "scan":
        from spvcheck._cli import scan

        return scan.run(job)
    status = check.run(job)
    if status == TROUBLE and argv and argv[0].isalpha() and not os.path.lexists(argv[0]):
        _suggest_a_command(argv[0])
    return status


def _suggest_a_command(word: str) -> None:
    """For a first argument that was taken for a path, and is none."""
    from spvcheck._base.suggest import nearest

    commands = {name: name for name in COMMANDS} | {name: f"--{name}" for name in (*MODES, "help")}
    commands |= {"assemble": "as", "disassemble": "dis"}
    for name in nearest(word, commands)[:1]:
        print(f"note: did you mean `spvcheck {commands[name]}`?", file=sys.stderr)

"""`spvcheck requirements`: what modules need of any device, or lack on given ones."""

from __future__ import annotations

from spvcheck._api.devices import needs_of_contents, tally_contents
from spvcheck._api.validator import DEFAULT_ENV, Validator
from spvcheck._cli.common import INVALID, SUCCESS, UsageError
from spvcheck._cli.describing import Reading
from spvcheck._cli.flags import add_job_flags
from spvcheck._cli.job import Job
from spvcheck._cli.parser import Parser
from spvcheck._devices.compatibility import Compatibility
from spvcheck._devices.needs import Needs, combined
from spvcheck._devices.requirements import Requirements
from spvcheck._devices.shortfalls import Tally
from spvcheck._formats.json import VERSION, write_json
from spvcheck._project.validators import selection
from spvcheck.environments._apis import APIS
from spvcheck.environments._lookup import devices

_DESCRIPTION = """\
List what each module needs of a device, and then what all need together. With --against, say how
many modules fit each device, and what it lacks for the others. With no PATH, the module is read
from standard input."""

_EXIT_STATUS = """\
The exit status is 1 if a module fits no device, or with --against not every one, and 2 for a
usage error or an unreadable file."""


def _parser() -> Parser:
    parser = Parser("spvcheck requirements", "[options] [PATH ...]", _DESCRIPTION, _EXIT_STATUS)
    add = parser.add_argument
    add("--api", choices=APIS, help="default: OpenCL for a kernel, else Vulkan")
    add(
        "--against",
        action="append",
        metavar="DEVICE",
        help="a device's file, a built-in profile or a target; may be repeated",
    )
    add("--select", metavar="NAME", help="which device or profile of a file (default: each)")
    add("--all", action="store_true", help="with --against, name every module that falls short")
    add("--format", choices=("text", "json"), default="text", help="the form of the output")
    add_job_flags(parser)
    return parser


def run(argv: list[str]) -> int:
    parser = _parser()
    parsed, arguments = parser.parse(argv, None)
    flags = vars(parsed)
    api, against, select, names_all = map(flags.pop, ("api", "against", "select", "all"))
    if against and api:
        parser.error("--against already says which API a device has, so --api cannot go with it")
    if not against and (select or names_all):
        parser.error(f"{'--select' if select else '--all'} goes with --against")
    job = Job(flags, arguments, DEFAULT_ENV)
    if not against:
        return _list_each(job, api)
    try:
        tallies = [Tally(each) for given in against for each in devices(given, selection(select))]
    except ValueError as error:
        raise UsageError(str(error)) from None
    return _compare(job, tallies, names_all)


def _list_each(job: Job, api: str | None) -> int:
    reading = Reading(job)
    by_path: dict[str, Needs] = {}

    def work(contents: bytes, path: str, validator: Validator) -> Requirements:
        specialize = validator._settings.get("specialize")
        by_path[path] = needs_of_contents(contents, path, api, specialize)
        return by_path[path].requirements()

    if job.format == "text":
        reading.print_each(work, lambda found, _: str(found))
        for needs in combined(by_path) if len(by_path) > 1 else ():
            reading.print_section(f"all {APIS[needs.api]} modules", str(needs.requirements()))
    elif len(job.arguments) <= 1 and reading.paths == (job.arguments or ["-"]):
        for _, found in reading.valid_results(work):
            write_json(found.to_dict())
    else:
        document = reading.document(work, "requirements", VERSION)
        document["combined"] = [needs.requirements().to_dict() for needs in combined(by_path)]
        write_json(document)
    return reading.status


def _compare(job: Job, tallies: list[Tally], names_all: bool) -> int:
    reading = Reading(job)
    read = sum(1 for _ in reading.results(lambda *file: tally_contents(tallies, *file)))
    found = Compatibility(tuple(tally.result() for tally in tallies))
    if job.format == "json":
        document = {"version": VERSION, **found.to_dict(), "unreadable": reading.unreadable}
        write_json(document)
    elif read and not job.is_quiet:
        print(found._text(names_all))
    return max(reading.status, SUCCESS if found else INVALID)

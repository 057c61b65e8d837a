"""`--pipeline` and `--link`: the main command, on modules that work together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from spvcheck._api.validator import Validator
from spvcheck._cli.common import UsageError
from spvcheck._cli.job import Job
from spvcheck._cli.pipeline_search import Search, read_argument, reported
from spvcheck._pipeline.checking import check_link, check_plans
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.target import pipeline_validator


def run_link(job: Job) -> int:
    with job.output() as output:
        paths = job.paths(output.add_unreadable)
        # A link without some of its modules would only report what those define.
        if paths and not output.has_trouble:
            with reported(output, paths[0]):
                asked, own = _validators(job, paths)
                output.add(check_link(paths, asked, read_argument, own), asked._is_auto, "link")
        return output.finish()


def run_pipelines(job: Job) -> int:
    try:
        pipeline_validator(job.validator)
    except ValueError as error:
        raise UsageError(str(error)) from None
    if not job.arguments and not job.config.pipelines:
        raise UsageError("give --pipeline files or a folder, or list pipelines in [tool.spvcheck]")
    with job.output() as output:
        search = Search(job, output)
        output.expect(len(search.plans) + len(search.ungrouped))
        for plans in _batches(search.plans):
            with reported(output, plans[0].path or plans[0].files[0]):
                asked, own = _validators(job, plans[0].files)
                for report in check_plans(plans, asked, read_argument, own):
                    output.add(report, asked._is_auto, "pipeline")
        for path, reason in search.ungrouped.items():
            output.remark(f"could not group {path}, so it was checked alone: {reason}")
            with reported(output, path):
                validator = job.validator_for(path)
                output.add(validator._validate_any(path), validator._is_auto)
        return output.finish()


def _validators(job: Job, paths: Sequence[str]) -> tuple[Validator, dict[str, Validator]]:
    """That of the checks between the files, and that of each."""
    return job.validator_for_all(paths), {path: job.validator_for(path) for path in paths}


def _batches(plans: Iterable[Plan]) -> Iterable[list[Plan]]:
    """The plans that differ only in their entry points and state, as those of one module do."""
    batches = defaultdict(list)
    for plan in plans:
        batches[frozenset(plan.files), plan.enabled].append(plan)
    return batches.values()

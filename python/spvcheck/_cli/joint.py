"""`--pipeline` and `--link`: the main command, on modules that work together."""

from __future__ import annotations

from spvcheck._cli.common import UsageError
from spvcheck._cli.job import Job
from spvcheck._cli.pipeline_search import Search, read_argument, reported
from spvcheck._pipeline.checking import check_link, check_plan
from spvcheck._pipeline.target import pipeline_validator


def run_link(job: Job) -> int:
    with job.output() as output:
        paths = job.paths(output.add_unreadable)
        # A link without some of its modules would only report what those define.
        if paths and not output.has_trouble:
            with reported(output, paths[0]):
                asked = job.validator_for(paths[0])
                output.add(check_link(paths, asked, read_argument), asked._is_auto, "link")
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
        for plan in search.plans:
            first = str(plan.stages[0].module)
            with reported(output, plan.path or first):
                asked = job.validator_for(first)
                output.add(check_plan(plan, asked, read_argument), asked._is_auto, "pipeline")
        for path, reason in search.ungrouped.items():
            output.remark(f"could not group {path}, so it was checked alone: {reason}")
            with reported(output, path):
                validator = job.validator_for(path)
                output.add(validator._any(path), validator._is_auto)
        return output.finish()

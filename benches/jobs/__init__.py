"""A file for each job. Its `run(bench)` yields tables and sentences, in Markdown.

To add a job, list it here, and give docs/performance.md its pair of markers.
"""

JOBS = (
    "validate",
    "large",
    "lints",
    "trials",
    "errors",
    "assembly",
    "commands",
    "reflect",
    "pipelines",
    "reduce",
    "growth",
    "threads",
    "memory",
)

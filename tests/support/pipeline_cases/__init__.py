"""Pipelines that just break a rule, each with its nearest neighbour that does not."""

from support.pipeline_cases import between_stages, described, flags
from support.pipeline_cases.case import CASES

__all__ = ["CASES", "between_stages", "described", "flags"]

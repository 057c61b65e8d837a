"""The progress bar, which only a terminal shows."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], title: str) -> "tqdm[T]":
    return tqdm(items, title, unit="", leave=False, disable=None)

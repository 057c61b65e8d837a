"""Finds the file that a compiler's name for a shader's source stands for."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterator, Sequence

from spvcheck._base.paths import absolute, without_device_prefix
from spvcheck._diagnostics.finding import Place

# A name comes from a module, so it does not get to decide how many files are tried.
_MOST_PARTS = 32


def _repository_root() -> str:
    """The checkout around the working directory, or else the job's workspace or that directory."""
    directory = os.getcwd()
    checkouts = (up for up in _upwards(directory) if os.path.exists(os.path.join(up, ".git")))
    workspace = os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or directory)
    return next(checkouts, workspace if _is_in(directory, workspace) else directory)


def _upwards(directory: str) -> Iterator[str]:
    yield directory
    while (parent := os.path.dirname(directory)) != directory:
        yield (directory := parent)


def _is_in(path: str, directory: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(
        os.path.normcase(os.path.join(directory, ""))
    )


class SourceFinder:
    """Names files with `/`: for an editor from the working directory, else from the repository."""

    def __init__(self, source_roots: Sequence[str], is_for_an_editor: bool) -> None:
        self._repository = _repository_root()
        self._base = os.getcwd() if is_for_an_editor else self._repository
        self._roots = [os.path.realpath(root) for root in source_roots if os.path.isdir(root)]
        # GitHub drops a name that is absolute, where an editor can open it.
        starts = [] if is_for_an_editor else [*source_roots, *self._roots]
        self._prefixes = [_normal(root).rstrip("/") + "/" for root in starts]
        self._found: dict[tuple[str, str], str | None] = {}

    def name(self, place: Place) -> str:
        """Of the place's source, or else of its module."""
        if found := self._file(place):
            return self._without_root(self._shown(found))
        if place.in_text is None and place.in_shader:
            return self._without_root(_normal(place.in_shader.file))
        return self.module_name(place.subject.path or "")

    def _without_root(self, name: str) -> str:
        for root in self._prefixes if _is_absolute(name) else ():
            if os.path.normcase(name[: len(root)]) == os.path.normcase(root):
                return name[len(root) :]
        return name

    def module_name(self, path: str) -> str:
        return self._shown(path) if os.path.lexists(path) else path.replace(os.sep, "/")

    def own_file(self, place: Place) -> str | None:
        """The place's source, if it is the project's. A module can name any file to be read."""
        return self._if_own(self._file(place))

    def own_shader(self, place: Place) -> str | None:
        """The same, and the shader's also where the module was read from assembly."""
        return self._if_own(self._shader(place))

    def _if_own(self, file: str | None) -> str | None:
        folders = self._repository, *self._roots
        return file if file and any(_is_in(os.path.realpath(file), up) for up in folders) else None

    def _file(self, place: Place) -> str | None:
        """The absolute path of the place's source, if it is on this machine."""
        module = place.subject.path or ""
        if place.in_text:
            return os.path.abspath(module) if os.path.isfile(module) else None
        return self._shader(place)

    def _shader(self, place: Place) -> str | None:
        if place.in_shader is None:
            return None
        key = place.in_shader.file, os.path.dirname(place.subject.path or "")
        if key not in self._found:
            candidates = self._candidates(_normal(key[0]), os.path.realpath(key[1]))
            self._found[key] = next(filter(os.path.isfile, candidates), None)
        return self._found[key]

    def _candidates(self, name: str, module_folder: str) -> Iterator[str]:
        """The compiler's working directory is not recorded, so the likely ones are tried."""
        if not _is_absolute(name):
            above = [up for up in _upwards(module_folder) if _is_in(up, self._repository)]
            # A build tree often mirrors the sources: build/gpu/a.spv is made of gpu/a.comp.
            tails = (os.path.relpath(module_folder, up) for up in reversed(above))
            mirrors = [os.path.join(self._repository, tail) for tail in tails]
            for folder in (*self._roots, module_folder, *above, os.getcwd(), *mirrors):
                yield os.path.normpath(os.path.join(folder, name))
        # On Windows, merely looking at //host/share or /??/UNC/host would contact the host.
        elif os.path.isabs(name) and not name.startswith(("//", "/??/")):
            yield os.path.normpath(name)
        # It was compiled elsewhere. Only the end of the name holds here: the longest that does.
        parts = [part for part in name.split("/") if part != ".." and ":" not in part]
        parts = parts[-_MOST_PARTS:]
        for start in range(len(parts)):
            for folder in (*self._roots, self._repository):
                yield os.path.join(folder, *parts[start:])

    def _shown(self, path: str) -> str:
        path = absolute(path)
        for spelling in (path, os.path.realpath(path)):
            if _is_in(spelling, self._base):
                return os.path.relpath(spelling, self._base).replace(os.sep, "/")
        return path.replace(os.sep, "/")


def _normal(name: str) -> str:
    return posixpath.normpath(without_device_prefix(name).replace("\\", "/"))


def _is_absolute(path: str) -> bool:
    """On any system, as the shader may have been compiled on another."""
    return path.startswith(("/", "\\")) or path[1:3] in (":/", ":\\")

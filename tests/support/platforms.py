"""Marks for tests that only some systems can run."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


def _can_make_links():
    """On Windows that takes developer mode or a privilege."""
    with TemporaryDirectory() as folder:
        try:
            (link := Path(folder, "link")).symlink_to("target")
        except OSError:
            return False
        return link.is_symlink()


IS_WINDOWS = sys.platform == "win32"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
windows_only = pytest.mark.skipif(not IS_WINDOWS, reason="needs Windows")
needs_links = pytest.mark.skipif(IS_WINDOWS and not _can_make_links(), reason="needs links")

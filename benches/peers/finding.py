"""Finding the installed peers. The PATH is all that a user has to set."""

import ctypes
import ctypes.util
import os
import re
import shutil
import subprocess
from pathlib import Path


def library(name: str) -> ctypes.CDLL | None:
    """In the prefix of a folder on the PATH, as conda and SDKs have it, or else the system's."""
    patterns = f"lib*/lib{name}.so", f"lib/lib{name}.dylib", f"bin/{name}.dll"
    prefixes = (Path(folder).parent for folder in os.get_exec_path())
    found = (path for prefix in prefixes for each in patterns for path in prefix.glob(each))
    path = next(found, None) or ctypes.util.find_library(name)
    return ctypes.CDLL(str(path)) if path else None


def release(banner: str) -> str:
    """The version number in what a tool says of itself."""
    found = re.search(r"\d+(\.\d+)+", banner)
    return found[0] if found else "of unknown version"


def program_version(name: str) -> str | None:
    if path := shutil.which(name):
        return release(subprocess.run([path, "--version"], capture_output=True, text=True).stdout)
    return None

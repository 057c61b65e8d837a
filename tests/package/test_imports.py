"""What the package imports, beyond the layers that import-linter holds it to."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import spvcheck
from spvcheck._cli.launcher import VARIABLE
from support.samples import INVALID


def test_nothing_inside_imports_the_package_itself():
    """import-linter cannot tell that from an import of the extension, so it allows both."""
    taken = set()
    for path in Path(spvcheck.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module == "spvcheck":
                taken.update(alias.name for alias in node.names)
            elif isinstance(node, ast.Import):
                taken.update(alias.name for alias in node.names if alias.name == "spvcheck")
    assert taken == {"_native"}


def test_reporting_an_error_after_the_launcher_imports_nothing_slow(tmp_path):
    (tmp_path / "a.spv").write_bytes(INVALID)
    code = f"""if True:
        import os, sys
        sys.path.append({str(Path(spvcheck.__file__).parent.parent)!r})
        from spvcheck._cli import main
        assert main(["--target-env", "vulkan1.3", "a.spv"]) == 1
        print(*sys.modules)"""
    variables = os.environ | {VARIABLE: "1 0", f"{VARIABLE}0": "a.spv"}
    command = [sys.executable, "-S", "-c", code]
    run = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    imported = set(run.stdout.split())
    assert "spvcheck._diagnostics.text" in imported, run.stderr
    slow = {"argparse", "dataclasses", "difflib", "enum", "json", "pathlib", "re", "typing"}
    assert not imported & slow
    unused = ("spvcheck._pipeline", "spvcheck._reflection", "spvcheck._devices")
    assert not [name for name in imported if name.startswith(unused)]

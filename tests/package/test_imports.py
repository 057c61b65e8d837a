"""What the package imports, beyond the layers that import-linter holds it to."""

import ast
import subprocess
import sys
from pathlib import Path

import spvcheck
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


def test_reporting_an_error_imports_nothing_slow(tmp_path):
    (tmp_path / "a.spv").write_bytes(INVALID)
    code = """if True:
        import argparse, dataclasses, sys
        argparse.ArgumentParser()
        before = set(sys.modules)
        from spvcheck._cli import main
        assert main(["--target-env", "vulkan1.3", "a.spv"]) == 1
        print(*set(sys.modules) - before)"""
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    imported = set(run.stdout.split())
    assert "spvcheck._diagnostics.text" in imported, run.stderr
    assert not imported & {"typing", "json", "pathlib", "tomllib", "difflib", "shutil"}
    unused = ("spvcheck._pipeline", "spvcheck._reflection", "spvcheck._devices")
    assert not [name for name in imported if name.startswith(unused)]

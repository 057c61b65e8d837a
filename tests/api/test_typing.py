"""A user's code under `mypy --strict`."""

import subprocess
import sys

CODE = """\
import array, mmap
import numpy
import spvcheck
from spvcheck.testing import assert_valid

words = numpy.zeros(5, numpy.uint32)
spvcheck.validate(words, "vulkan1.3", scalar_block_layout=True)
spvcheck.validate(array.array("I"))
spvcheck.validate(mmap.mmap(-1, 4))
spvcheck.Validator().validate(words)
spvcheck.validate_many([words, b"", "a.spv"])
spvcheck.validate_pipeline([words, spvcheck.Stage(words)], "vulkan1.3")
spvcheck.disassemble(words)
spvcheck.reflect(words)
spvcheck.requirements(words)
spvcheck.scan(words)
module = spvcheck.Module(words)
module.replace({use.index: None for use in module.uses(module[-1].result_id)})[1:][0].operands[0]
assert_valid(words)
spvcheck.validate("a.spv")  # type: ignore[arg-type]
spvcheck.validate([1, 2])  # type: ignore[arg-type]
spvcheck.validate(words, scalar_layout=True)  # type: ignore[call-arg]
"""


def test_every_buffer_is_accepted_and_mistakes_are_not(tmp_path):
    # In this process, mypy would raise the recursion limit beyond the stack that Windows gives.
    command = [sys.executable, "-m", "mypy", "--strict", "-c", CODE]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr

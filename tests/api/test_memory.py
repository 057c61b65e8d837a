"""Memory follows the module's size, and is given back."""

import json
import subprocess
import sys

import pytest

from support.hostile import SHAPES, chain, module
from support.platforms import linux_only

pytestmark = linux_only

MEASURE = """
import json, re, sys
import spvcheck

def status(field):
    with open("/proc/self/status") as file:
        return 1024 * int(re.search(field + r":\\s*(\\d+)", file.read())[1])

with open(sys.argv[1], "rb") as file:
    data = file.read()
spvcheck.validate(data[:40], "vulkan1.3")
peak, resident = status("VmHWM"), status("VmRSS")
assert spvcheck.validate(data, "vulkan1.3")
print(json.dumps([status("VmHWM") - peak, status("VmRSS") - resident]))
"""


def measure(data, tmp_path):
    """How much a fresh process's peak and resident memory grow by validating."""
    (path := tmp_path / "module.spv").write_bytes(data)
    command = [sys.executable, "-c", MEASURE, path]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


@pytest.mark.parametrize("name", ["nested_arrays", "entry_points_over_one_call_chain"])
def test_the_peak_is_at_most_six_times_the_module_plus_4_mb(name, tmp_path):
    data = SHAPES[name].build(30_000)
    assert measure(data, tmp_path)[0] <= 6 * len(data) + 4e6


def test_a_large_module_leaves_no_tables_behind(tmp_path):
    data = module(body=chain("%x{n} = OpCopyObject %t0 %one", 500_000))
    peak, held = measure(data, tmp_path)
    assert held < peak / 4

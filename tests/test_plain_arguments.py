import pytest

from spvcheck._cli.check import _parse, _parse_plainly


@pytest.mark.parametrize(
    "line",
    [
        "",
        "a.spv b=c.spv",
        "--target-env vulkan1.3 a.spv --target-env=spv1.0",
        "a.spv --strict --scalar-block-layout b.spv",
    ],
)
def test_the_shortcut_reads_what_argparse_does(line):
    assert _parse_plainly(line.split()) == _parse(line.split())


@pytest.mark.parametrize("line", ["--target-env", "--target-env junk", "--strict=1", "-- a", "-q"])
def test_the_shortcut_leaves_the_rest_to_argparse(line):
    assert _parse_plainly(line.split()) is None

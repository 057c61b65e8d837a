"""`validate_many` under threads and the garbage collector."""

import gc
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import spvcheck
from support.samples import INVALID, VALID


def test_threads_get_every_report_once(tmp_path):
    paths = [tmp_path / f"{n}.spv" for n in range(300)]
    for n, path in enumerate(paths):
        path.write_bytes([VALID, INVALID, b"OpCapability Shader\n"][n % 3])

    def slowly():
        for path in paths:
            time.sleep(0.0001)
            yield from (path, VALID)

    reports = spvcheck.validate_many(slowly(), jobs=2)
    with ThreadPoolExecutor(4) as pool:
        shares = list(pool.map(list, [reports] * 4))
    seen = [report.path or "" for share in shares for report in share]
    assert sorted(seen) == sorted([*map(str, paths), *[""] * len(paths)])


def test_a_source_that_reads_its_own_reports_is_refused():
    def source():
        yield VALID
        next(reports)

    reports = spvcheck.validate_many(source(), jobs=1)
    assert next(reports).valid
    with pytest.raises(ValueError, match="its own"):
        next(reports)


class Owner:
    def __init__(self, last):
        self.reports = spvcheck.validate_many(self.modules(last), jobs=1)

    def modules(self, last):
        yield from (VALID, VALID)
        yield from last(self)

    def __fspath__(self):
        return "absent.spv"


def raising(owner):
    raise KeyError(owner)


@pytest.mark.parametrize("taken", [0, 1])
@pytest.mark.parametrize("last", [lambda _: [VALID] * 100, lambda owner: [owner], raising])
def test_an_owner_of_its_iterator_is_collected(last, taken):
    owner = Owner(last)
    for _ in range(taken):
        next(owner.reports)
    watch = weakref.ref(owner)
    del owner
    gc.collect()
    assert watch() is None


def test_bytes_that_hold_their_report_are_collected():
    class Module(bytes):
        pass

    module = Module(INVALID)
    module.report = spvcheck.validate(module)
    watch = weakref.ref(module.report)
    del module
    gc.collect()
    assert watch() is None

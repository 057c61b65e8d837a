"""validate_many."""

import itertools
import multiprocessing
import os
import threading
import tracemalloc
from concurrent.futures import ProcessPoolExecutor

import pytest

import spvcheck
from support.platforms import posix_only
from support.samples import INVALID, VALID, WARNED, shader

MIXED = [VALID, INVALID, VALID, WARNED, b"", VALID] * 400


@pytest.mark.parametrize("jobs", [None, 1, 2, 7])
def test_reports_come_in_order(jobs):
    expected = {module: spvcheck.validate(module) for module in set(MIXED)}
    assert list(spvcheck.validate_many(MIXED, jobs=jobs)) == [expected[module] for module in MIXED]


def test_paths_of_every_form_mix_with_buffers(tmp_path):
    contents = [VALID, INVALID, shader().encode(), INVALID.hex().encode(), b"", b"junk"]
    paths = [tmp_path / f"{index}.spv" for index in range(len(contents))]
    for path, data in zip(paths, contents, strict=True):
        path.write_bytes(data)
    reports = list(spvcheck.validate_many([*paths, *map(str, paths), bytearray(INVALID)], jobs=3))
    assert reports == [*map(spvcheck.validate_file, paths * 2), spvcheck.validate(INVALID)]
    assert [report.valid for report in reports[:6]] == [True, False, True, False, False, False]
    assert [report.path for report in reports[:6]] == [str(path) for path in paths]


def test_large_files_split_a_batch_without_losing_any(tmp_path):
    paths = [tmp_path / f"{index}.spv" for index in range(12)]
    for index, path in enumerate(paths):
        path.write_bytes(VALID + bytes(3 << 20) * (index % 3))
    reports = spvcheck.validate_many(paths, jobs=2)
    assert [(r.path, r.valid) for r in reports] == [
        (str(path), index % 3 == 0) for index, path in enumerate(paths)
    ]


def test_an_endless_source_is_read_lazily():
    drawn = itertools.count()
    reports = spvcheck.validate_many((VALID for _ in drawn), jobs=2)
    assert next(drawn) == 0
    assert all(itertools.islice(reports, 3))
    assert next(drawn) < 20


def test_memory_is_flat():
    def peak(count):
        tracemalloc.start()
        try:
            modules = (bytearray(VALID[:-1]) for _ in range(count))
            assert not any(spvcheck.validate_many(modules, jobs=1))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(20_000) < 1.5 * peak(7000)


def test_a_source_may_reuse_its_buffer():
    def refill():
        buffer = bytearray()
        for module in (VALID, INVALID, VALID):
            buffer[:] = module
            yield buffer

    assert [report.valid for report in spvcheck.validate_many(refill())] == [True, False, True]


def test_a_bad_item_raises_in_its_turn_and_the_rest_follow(tmp_path):
    reports = spvcheck.validate_many([VALID, tmp_path / "absent.spv", 7, INVALID])
    assert next(reports).valid
    with pytest.raises(FileNotFoundError, match="absent"):
        next(reports)
    with pytest.raises(TypeError, match="not int"):
        next(reports)
    assert [report.valid for report in reports] == [False]


def test_a_failing_source_loses_no_earlier_report():
    def source():
        yield from (VALID, INVALID)
        raise LookupError("the source failed")

    reports = spvcheck.validate_many(source())
    assert [next(reports).valid, next(reports).valid] == [True, False]
    with pytest.raises(LookupError, match="the source failed"):
        next(reports)


@pytest.mark.parametrize("one", [VALID, "a.spv"])
def test_one_module_is_not_many(one):
    with pytest.raises(TypeError, match="iterable of buffers or paths"):
        spvcheck.validate_many(one)


def test_jobs_is_checked_at_once():
    with pytest.raises(ValueError, match="jobs must be between 1 and"):
        spvcheck.validate_many([], jobs=0)


def test_ctrl_c_interrupts_a_loop_that_never_returns_to_python():
    from _thread import interrupt_main

    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, interrupt_main).start()
        all(spvcheck.validate_many(itertools.repeat(VALID)))


def count_valid(validator):
    return sum(report.valid for report in validator.validate_many(MIXED, jobs=2))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_process_pools(method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"no {method} here")
    validator = spvcheck.Validator("vulkan1.0", strict=True)
    assert count_valid(validator) == 1200
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert pool.submit(count_valid, validator).result(60) == 1200
        assert pool.submit(validator.validate, INVALID).result(60) == validator.validate(INVALID)


@posix_only
def test_a_named_pipe_is_read_once(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[VALID], daemon=True).start()
    assert [report.valid for report in spvcheck.validate_many([pipe])] == [True]

"""validate, Validator, Report and Diagnostic."""

import array
import copy
import gc
import inspect
import itertools
import json
import mmap
import pickle
import pydoc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

import spvcheck
from spvcheck._settings.options import SWITCHES
from support.samples import (
    INVALID,
    INVALID_RULE,
    VALID,
    WARNED,
    WARNED_RULE,
    bad_sums,
    pack,
    shader,
    words,
)


def mapped(data):
    buffer = mmap.mmap(-1, len(data))
    buffer.write(data)
    return buffer


BUFFERS = {
    "bytearray": bytearray,
    "memoryview": memoryview,
    "misaligned": lambda data: memoryview(b"\0" + data)[1:],
    "strided": lambda data: memoryview(bytes(b for byte in data for b in (byte, 0)))[::2],
    "array": lambda data: array.array("I", words(data)),
    "big-endian": lambda data: pack(words(data), ">"),
    "mmap": mapped,
}


@pytest.mark.parametrize("kind", BUFFERS)
@pytest.mark.parametrize("module", [VALID, INVALID], ids=["valid", "invalid"])
def test_any_buffer_gives_the_same_report(kind, module):
    assert str(spvcheck.validate(BUFFERS[kind](module))) == str(spvcheck.validate(module))


def test_clean_report():
    report = spvcheck.validate(VALID, "vulkan1.0")
    assert report
    assert (report.errors, report.warnings, report.diagnostics) == ((), (), ())
    assert (report.truncated, report.path, str(report)) == (False, None, "valid")
    assert report.raise_if_invalid() is None


def test_invalid_report():
    report = spvcheck.validate(INVALID)
    assert not report
    (error,) = report.errors
    assert isinstance(error, spvcheck.Diagnostic)
    assert (error.rule, error.severity, error.instruction) == (INVALID_RULE, "error", 12)
    assert words(INVALID)[error.word_offset] == 5 << 16 | 129
    assert (error.vuid, error.source) == (None, None)
    assert json.loads(json.dumps(report.to_dict()))["diagnostics"] == [error.to_dict()]
    with pytest.raises(spvcheck.Error, match=INVALID_RULE) as caught:
        report.raise_if_invalid()
    assert isinstance(caught.value, spvcheck.InvalidModuleError)
    assert caught.value.report is report


def test_warnings_can_fail_a_module_without_pedantry():
    report = spvcheck.validate(WARNED, warnings_as_errors=True)
    assert [found.rule for found in report.errors] == [WARNED_RULE]
    same_type = spvcheck.assemble(
        """OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
        %u = OpTypeInt 32 0 %one = OpConstant %u 1 %type = OpTypeFunction %u
        %f = OpFunction %u None %type %top = OpLabel %x = OpBitcast %u %one
        OpReturnValue %x OpFunctionEnd"""
    )
    assert spvcheck.validate(same_type, warnings_as_errors=True)
    assert not spvcheck.validate(same_type, strict=True)


def test_warnings_are_errors_only_when_strict():
    report = spvcheck.validate(WARNED)
    assert report.valid
    assert [found.rule for found in report.warnings] == [WARNED_RULE]
    assert [found.rule for found in spvcheck.validate(WARNED, strict=True).errors] == [WARNED_RULE]


@pytest.mark.parametrize(("limit", "shown", "truncated"), [(2, 2, True), (3, 3, False)])
def test_max_errors(limit, shown, truncated):
    report = spvcheck.validate(spvcheck.assemble(bad_sums(3)), max_errors=limit)
    assert (len(report.errors), report.truncated) == (shown, truncated)
    assert ("--max-errors" in str(report)) == truncated


@pytest.mark.parametrize("form", [list, set, tuple, iter, lambda names: names[0]])
def test_ignore(form):
    assert spvcheck.validate(WARNED, strict=True, ignore=form([WARNED_RULE])).diagnostics == ()


@pytest.mark.parametrize(
    ("arguments", "exception", "message"),
    [
        ({"env": "vulkan1.2junk"}, ValueError, "did you mean 'vulkan1.2'"),
        ({"env": ["spv1.6"]}, TypeError, "env must be"),
        ({"scalar_layout": True}, TypeError, "did you mean 'scalar_block_layout'"),
        ({"scalar_block_layout": "false"}, TypeError, "True or False"),
        ({"scalar_block_layout": []}, TypeError, "True or False"),
        ({"strict": "no"}, TypeError, "True or False"),
        ({"max_id_bound": "9"}, TypeError, "integer"),
        ({"image_descriptor_layout": "32"}, ValueError, "size and an alignment"),
        ({"image_descriptor_layout": 32}, TypeError, "size and an alignment"),
        ({"image_descriptor_layout": (0, 16)}, ValueError, "between 1 and"),
        ({"image_descriptor_layout": "32:12"}, ValueError, "power of two"),
        ({"max_id_bound": -1}, ValueError, "between 0 and"),
        ({"max_id_bound": 2**32}, ValueError, "between 0 and"),
        ({"max_errors": 0}, ValueError, "between 1 and"),
        ({"ignore": ["capability/mising"]}, ValueError, "did you mean 'capability/missing'"),
        ({"ignore": ["id/undefined"]}, ValueError, "cannot be ignored: other checks rely on it"),
        ({"ignore": [7]}, TypeError, "str"),
    ],
)
def test_bad_arguments(arguments, exception, message):
    for call in (
        lambda: spvcheck.validate(VALID, **arguments),
        lambda: spvcheck.validate_file("unread.spv", **arguments),
        lambda: spvcheck.validate_many([], **arguments),
        lambda: spvcheck.Validator(**arguments),
    ):
        with pytest.raises(exception, match=message):
            call()


def test_options_reach_the_core():
    assert spvcheck.validate(VALID, max_id_bound=2).errors[0].rule == "limit/id-bound"
    assert spvcheck.validate(VALID, max_id_bound=200)


def test_hlsl_legalization_implies_relaxed_pointers():
    types = "%inner = OpTypePointer Function %float\n%outer = OpTypePointer Function %inner"
    module = spvcheck.assemble(shader(types=types, body="%p = OpVariable %outer Function"))
    assert not spvcheck.validate(module)
    assert spvcheck.validate(module, before_hlsl_legalization=True)


def test_validator_is_a_value():
    validator = spvcheck.Validator("vulkan1.1", scalar_block_layout=True, relax_block_layout=False)
    same = spvcheck.Validator(spvcheck.environment("vulkan1.1"), scalar_block_layout=True)
    assert (validator, hash(validator)) == (same, hash(same))
    assert validator != spvcheck.Validator("vulkan1.1")
    assert repr(validator) == "Validator('vulkan1.1', scalar_block_layout=True)"


def test_nothing_can_be_changed():
    report = spvcheck.validate(INVALID)
    for target, name in [
        (spvcheck.validate(VALID), "valid"),
        (report.errors[0], "message"),
        (spvcheck.Validator(), "env"),
        (spvcheck.environment("spv1.0"), "name"),
    ]:
        with pytest.raises(AttributeError, match="cannot"):
            setattr(target, name, None)
        with pytest.raises(AttributeError, match="cannot"):
            delattr(target, name)


def test_everything_pickles(tmp_path):
    (tmp_path / "bad.spvasm").write_text(bad_sums(2))
    (tmp_path / "typo.spvasm").write_text("OpCapability Shadr")
    reports = [spvcheck.validate(module, max_id_bound=99) for module in (VALID, INVALID, WARNED)]
    reports += spvcheck.validate_many(tmp_path.iterdir(), max_errors=1)
    values = [*reports, reports[1].errors[0], spvcheck.environment("opencl2.0")]
    values.append(spvcheck.Validator("vulkan1.3", strict=True, ignore=[WARNED_RULE]))
    for value in values:
        for clone in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert (clone, hash(clone)) == (value, hash(value))
    assert [str(pickle.loads(pickle.dumps(report))) for report in reports] == [*map(str, reports)]
    error = pickle.loads(pickle.dumps(spvcheck.InvalidModuleError(reports[1])))
    assert error.report == reports[1]


def test_a_report_outlives_its_buffer():
    buffer = bytearray(INVALID)
    report = spvcheck.validate(buffer)
    buffer.clear()
    assert str(report) == str(spvcheck.validate(INVALID))


def test_a_buffer_changed_by_another_thread_is_read_as_one_snapshot():
    module = spvcheck.assemble(bad_sums(200))
    buffer, is_done = bytearray(module), threading.Event()

    def scribble():
        while not is_done.wait(0.0001):
            buffer[:] = b"" if buffer else module

    with ThreadPoolExecutor(1) as pool:
        pool.submit(scribble)
        try:
            rules = {spvcheck.validate(buffer).errors[0].rule for _ in range(100)}
        finally:
            is_done.set()
    assert rules <= {INVALID_RULE, "binary/length"}


def test_threads_share_a_validator():
    modules = [VALID, spvcheck.assemble(bad_sums(150)), WARNED] * 10
    with ThreadPoolExecutor(4) as pool:
        reports = list(pool.map(spvcheck.Validator().validate, modules))
    assert reports == [spvcheck.validate(module) for module in modules]


def test_the_caches_of_validators_are_bounded():
    def count():
        gc.collect()
        return sum(type(each) is spvcheck.Validator for each in gc.get_objects())

    before = count()
    switches = [name for name in SWITCHES if name != "lint"][:10]
    for values in itertools.product([False, True], repeat=10):
        assert spvcheck.validate(VALID, **dict(zip(switches, values, strict=True)))
    assert count() <= before + 512


@pytest.mark.parametrize("module", [VALID, WARNED, INVALID, bytearray(INVALID)])
@pytest.mark.parametrize("env", [(), ("spv1.3",), ("auto",), (spvcheck.environment("vulkan1.3"),)])
@pytest.mark.parametrize("settings", [{}, {"strict": True}, {"strict": False}, {"max_errors": 1}])
def test_validate_gives_what_a_validator_does(module, env, settings):
    expected = spvcheck.Validator(*env, **settings).validate(module)
    by_name = dict(zip(["env"], env, strict=False))
    assert spvcheck.validate(module, *env, **settings) == expected
    assert spvcheck.validate(module, **settings, **by_name) == expected
    assert spvcheck.validate(data=module, **by_name, **settings) == expected


@pytest.mark.parametrize(
    ("arguments", "keywords"),
    [
        ((), {}),
        ((VALID, None), {}),
        ((VALID, "spv1.6", True), {}),
        ((VALID, []), {}),
        ((VALID, "spv1.6"), {"env": "spv1.6"}),
        ((VALID,), {"env": True}),
        ((VALID,), {"stritc": True}),
    ],
)
def test_a_wrong_call_of_validate_is_a_type_error(arguments, keywords):
    with pytest.raises(TypeError):
        spvcheck.validate(*arguments, **keywords)


def test_validate_behaves_as_a_function():
    assert inspect.isroutine(spvcheck.validate)
    assert [*inspect.signature(spvcheck.validate).parameters][:2] == ["data", "env"]
    assert "either byte order" in pydoc.render_doc(spvcheck.validate)
    assert pickle.loads(pickle.dumps(spvcheck.validate)) is spvcheck.validate
    assert copy.deepcopy(spvcheck.validate) is weakref.ref(spvcheck.validate)()
    assert mock.create_autospec(spvcheck.validate, return_value=1)(VALID) == 1


def test_every_public_name_exists():
    assert all(hasattr(spvcheck, name) and name in dir(spvcheck) for name in spvcheck.__all__)
    assert not hasattr(spvcheck, "validat")


def test_a_remembered_max_errors_does_not_stand_for_an_equal_boolean():
    assert not spvcheck.validate(INVALID, "opengl4.1", max_errors=1)
    with pytest.raises(TypeError, match="max_errors"):
        spvcheck.validate(INVALID, "opengl4.1", max_errors=True)

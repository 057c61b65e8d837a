"""A diagnostic whose related place is in another module."""

import pickle

import spvcheck
from spvcheck._diagnostics.finding import Finding
from spvcheck._diagnostics.report import bare_error
from spvcheck._diagnostics.subject import Subject
from spvcheck._diagnostics.text import render_short, unstyled
from support.samples import misaligned_light


def across(first_path, second_path, stages=("vertex", "fragment")):
    validator, module = spvcheck.Validator("vulkan1.0"), misaligned_light("g")
    (found,) = validator.validate(module)._found.diagnostics()
    raw = bare_error("layout/member-alignment", "differs")
    raw |= {"location": found["location"], "related": found["related"][:1]}
    first = Subject(module, validator, first_path, None, stages[0], 0)
    second = Subject(module.replace(b"Light", b"Other"), validator, second_path, None, stages[1], 1)
    return spvcheck.Diagnostic(Finding(raw, first, [second]))


def test_each_place_speaks_of_its_own_module():
    found = across("a.spv", "b.spv")
    (other,) = found.related
    assert (found.path, found.stage, found.module_index) == ("a.spv", "vertex", 0)
    assert (other.path, other.stage, other.module_index) == ("b.spv", "fragment", 1)
    assert other.message.endswith("%Other")
    assert "--> a.spv, vertex stage, instruction" in str(found)
    assert "::: b.spv, fragment stage, instruction" in str(found)
    assert "differs; b.spv, fragment stage" in render_short(found._finding, unstyled)


def test_a_buffer_goes_by_its_index():
    assert "::: module 1, instruction" in str(across(None, None, (None, None)))


def test_it_pickles():
    found = across("a.spv", "b.spv")
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, str(copy), copy.to_dict()) == (found, str(found), found.to_dict())

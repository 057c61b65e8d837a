"""`SourceLocation` and `Environment` are immutable, comparable and picklable."""

import pickle
from dataclasses import FrozenInstanceError

import pytest

import spvcheck
from spvcheck import SourceLocation


def test_a_record_is_its_fields_however_they_are_given():
    place = SourceLocation("a.frag", 3)
    same = SourceLocation(column=None, line=3, file="a.frag"), pickle.loads(pickle.dumps(place))
    assert {place, *same} == {place}
    assert place not in (SourceLocation("a.frag", 3, 1), ("a.frag", 3, None))
    assert repr(place) == "SourceLocation(file='a.frag', line=3, column=None)"
    assert SourceLocation.__match_args__ == ("file", "line", "column")
    with pytest.raises(FrozenInstanceError):
        place.line = 4


def test_a_subclass_keeps_the_fields_and_their_order():
    start = "Environment(name='spv1.0', title='SPIR-V 1.0', api='universal', api_version=(0, 0), "
    assert repr(spvcheck.environment("spv1.0")).startswith(start)


@pytest.mark.parametrize(
    ("values", "named"),
    [(["a"], {}), (["a", 1, 2, 3], {}), (["a", 1], {"line": 2}), (["a", 1], {"row": 2})],
)
def test_missing_surplus_and_repeated_fields_are_refused(values, named):
    with pytest.raises(TypeError):
        SourceLocation(*values, **named)

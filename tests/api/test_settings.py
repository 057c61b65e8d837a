"""What is written by hand agrees with the table of settings."""

import re

import pytest

import spvcheck
from spvcheck._cli.flags import check_parser
from spvcheck._settings.keywords import Settings
from spvcheck._settings.options import KEYWORDS, LIMITS, SETTINGS, SWITCHES, flag
from support.paths import ROOT
from support.samples import VALID

PAGE = (ROOT / "docs/command-line.md").read_text("utf-8")


def rows_under(heading):
    section = PAGE.split(f"### {heading}\n")[1].split("\n#")[0]
    return dict(re.findall(r"(?m)^\| `(--[\w-]+).*?` \| (.*) \|$", section))


def test_the_types_name_every_keyword():
    assert Settings.__annotations__.keys() == KEYWORDS
    for kinds, type_ in ((("boolean", "switch"), bool), (("integer",), int)):
        names = {name for name in KEYWORDS if SETTINGS[name]["kind"] in kinds}
        assert {name for name, one in Settings.__annotations__.items() if one is type_} == names
        assert spvcheck.validate(VALID, **dict.fromkeys(names, type_(1000)))


def test_every_setting_is_a_flag():
    actions = check_parser()._option_string_actions
    assert [actions[flag(name)].dest for name in SETTINGS] == [*SETTINGS]


def test_the_manual_lists_the_switches_and_the_defaults():
    assert rows_under("Switches").keys() == {*map(flag, SWITCHES)}
    assert rows_under("Limits") == {flag(name): f"{SETTINGS[name]['default']:,}" for name in LIMITS}
    assert f"N errors. The default is {SETTINGS['max_errors']['default']} |" in PAGE


def test_a_default_is_the_same_as_no_setting():
    defaults = {name: SETTINGS[name]["default"] for name in LIMITS}
    given = spvcheck.Validator(**defaults, lint=False, ignore=[], image_descriptor_layout=None)
    assert given == spvcheck.Validator()
    assert spvcheck.Validator(max_id_bound=0) != given


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(TypeError, match="list of rule names"):
        spvcheck.Validator(ignore=endless)

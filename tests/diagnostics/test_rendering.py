"""Names, source lines and safety of what is shown."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

import spvcheck
from spvcheck._diagnostics.shader_source import ShaderSources
from spvcheck._diagnostics.subject import Subject
from support.samples import INVALID, misaligned_light, shader

BAD_SUM = "%sum = OpFAdd %uint %half %half"


def only_error(text, env="spv1.6"):
    (error,) = spvcheck.validate(spvcheck.assemble(text, env), env).errors
    return error


@pytest.mark.parametrize("debug", ["g", "gVS"])
def test_a_member_of_a_glslang_shader_has_its_name_and_line(debug):
    (error,) = spvcheck.validate(misaligned_light(debug), "vulkan1.0").errors
    assert error.message.startswith("`Light.color` is at offset 4")
    assert (error.source.file, error.source.line) == ("lights.frag", 7)
    assert "lights.frag:7: vec3 color;" in str(error)
    assert re.search(r"\| power +float +0 +4 +4\n", str(error))


@pytest.mark.parametrize("debug", ["g", "gVS"])
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("OpVectorTimesScalar %v3float", "OpFMul %v3float", 11),
        ("OpDecorate %light Binding 0", "OpDecorate %light Binding 0 OpDecorate %light Flat", None),
    ],
)
def test_statements_and_variables_have_their_lines(debug, old, new, line):
    text = spvcheck.disassemble(misaligned_light(debug)).replace(old, new)
    report = spvcheck.validate(spvcheck.assemble(text, "spv1.0"), "vulkan1.1")
    # glslang describes a block's variable at the block's first line.
    assert report.errors[0].source.line == (line or {"g": 8, "gVS": 5}[debug])


@pytest.mark.parametrize(
    ("body", "place"),
    [
        (f"OpLine %file 3 9\n{BAD_SUM}", ("a.comp", 3, 9)),
        (f"OpLine %file 3 0\n{BAD_SUM}", ("a.comp", 3, None)),
        (f"OpLine %file 3 9\nOpNoLine\n{BAD_SUM}", None),
        (f"OpLine %file 3 9\nOpBranch %next\n%next = OpLabel\n{BAD_SUM}", None),
        (f"{BAD_SUM}\nOpLine %file 3 9", None),
    ],
)
def test_the_reach_of_op_line(body, place):
    error = only_error(shader(names='%file = OpString "a.comp"', body=body))
    assert error.source == (place and spvcheck.SourceLocation(*place))


def test_continued_source_is_joined():
    names = '%file = OpString "a" OpSource GLSL 450 %file "one\ntw" OpSourceContinued "o\nthree"'
    assert "a:2: two" in str(only_error(shader(names=names, body=f"OpLine %file 2 0 {BAD_SUM}")))


def test_line_directives_renumber_source():
    sources = ShaderSources([("a", 'first\n#line 40\nforty\n#line 1 "b.h"\nother\n')])
    lines = [sources.line(*place) for place in [("a", 1), ("a", 40), ("b.h", 1), ("a", 2)]]
    assert lines == ["first", "forty", "other", None]


def test_declarations_are_found_only_where_they_are_unambiguous():
    text = """// struct A { int x; };
        struct A {
            int y, /* x;
            */ x[2];
        };
        uniform B { A x; } b;
        float twice; float twice;
        void f(int p) { int local; }"""
    find = ShaderSources([("a", text)]).declaration
    assert [find("A", "x")[1], find("A", None)[1], find("B", "x")[1]] == [4, 2, 6]
    assert find("b", None)[1] == 6
    assert [find(name, None) for name in ("twice", "p", "local", "x")] == [None] * 4


def test_ids_and_members_are_named_outside_strings():
    text = 'OpName %s "Light" OpMemberName %s 1 "color" OpMemberName %t 0 "x" OpMemberName %u 0 ""'
    subject = Subject(spvcheck.assemble(text), spvcheck.Validator(), None, None)
    references = [(1, None), (1, 1), (1, 0), (2, 0), (3, 0)]
    spelt = [subject.spell([{"id": id_, "member": member}]) for id_, member in references]
    assert spelt == ["%Light", "`Light.color`", "member 0 of %Light", "`%2.x`", "member 0 of %3"]
    assert subject.spell(["%1\n"]) == "%1\\n"


HOSTILE = "\x1b[2J\x9b\u202e<script>\r\n::error::%0A[a](b){0}" + "A" * 5000


def hostile_module():
    text = spvcheck.disassemble(misaligned_light("g"), raw_ids=True)
    for name in ('"Light"', '"color"', '"lights.frag"'):
        text = text.replace(name, f'"{HOSTILE}"')
    text = text.replace("result = vec4", HOSTILE).replace("OpVectorTimesScalar", "OpFMul")
    return spvcheck.assemble(text, "spv1.0")


@pytest.mark.parametrize("format_", ["text", "short", "github", "json", "sarif"])
def test_text_from_a_module_stays_short_and_inert(format_, cli):
    run = cli("--target-env", "vulkan1.0", "--format", format_, stdin=hostile_module())
    lines = (run.out + run.err).split("\n")
    assert run.status == 1
    assert "script" in run.out + run.err
    # An annotation has the file's name whole, for GitHub to open.
    longest = 2500 if format_ == "github" else 1500
    assert all(line.isprintable() and len(line) < longest for line in lines)
    commands = [line for line in lines if line.lstrip().startswith("::")]
    assert len(commands) == (2 if format_ == "github" else 0)
    assert all(re.fullmatch(r"::error (\w+=[^:,]+,?)+::.*", line) for line in commands)
    if format_ in ("json", "sarif"):
        assert "\x1b" not in str(json.loads(run.out))


def test_a_file_name_stays_inert(cli):
    assert "\x1b" not in cli("\x1b[2J.spv").err
    Path("\u202e.spv").write_bytes(INVALID)
    assert "\\u202e.spv" in cli(".").err


def test_html_is_the_text_and_nothing_more():
    class Reader(HTMLParser):
        tags, text = frozenset(), ""

        def handle_starttag(self, tag, attributes):
            self.tags |= {tag}

        def handle_data(self, data):
            self.text += data

    report, reader = spvcheck.validate(hostile_module(), "vulkan1.0"), Reader()
    reader.feed(report._repr_html_())
    assert (reader.tags, reader.text) == ({"pre", "span"}, str(report))


def test_a_long_table_keeps_the_member_at_fault():
    offsets = [16 * n + 2 * (n == 150) for n in range(200)]
    notes = "".join(f"OpMemberDecorate %S {n} Offset {at}\n" for n, at in enumerate(offsets))
    notes += "OpDecorate %S Block OpDecorate %v Binding 0 OpDecorate %v DescriptorSet 0"
    types = f"%S = OpTypeStruct{' %float' * 200} %p = OpTypePointer Uniform %S"
    error = only_error(
        shader(notes=notes, types=types + " %v = OpVariable %p Uniform"), "vulkan1.0"
    )
    assert re.search(r"float +2402 ", str(error))
    assert len(str(error).splitlines()) < 60

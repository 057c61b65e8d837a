"""The analysis of values is exact where it claims to be, and says so where it gives up."""

import random
from array import array

import pytest

import spvcheck
from support.hostile import SHAPES, module, ray_from, unary_functions
from support.paths import TESTS

OP_UDIV = 134
#: The fixtures of rules that depend on the analysis.
ANALYSED = """
    cooperative/memory descriptors/fragments descriptors/non_uniform_accesses
    descriptors/non_uniform_indexes descriptors/one_descriptor descriptors/waterfall
    images/processing_images interfaces/lints memory/lints mesh/nv_outputs mesh/outputs
    mesh/task_launch ray_tracing/constants synchronization/divergent_barriers
    synchronization/interlocks synchronization/split_barriers values/undefined_operands
    work_graphs/node_stages
"""
FIXTURES = [TESTS / "rules" / f"{name}.spvasm" for name in ANALYSED.split()]


PLACES = ["%v0", "%v1", "%left", "%right", "%global"]


class Program:
    """Random code that moves 0 and 1 between variables, beside every state that it can reach."""

    def __init__(self, seed):
        self.rng, self.code, self.probes, self.ids = random.Random(seed), [], [], iter(range(9999))
        self.statements({(0,) * len(PLACES)}, 0, None)

    def statements(self, states, depth, breaks):
        for _ in range(self.rng.randint(1, 4) if depth else 8):
            kinds = [self.store, self.copy, self.call, self.probe]
            kinds += [self.branch, self.loop] * (depth < 3) + [self.leave] * bool(breaks)
            states = self.rng.choice(kinds)(states, next(self.ids), depth, breaks)
        return states

    def assigned(self, states, target, value):
        return {(*state[:target], value(state), *state[target + 1 :]) for state in states}

    def store(self, states, *_):
        target, value = self.rng.randrange(5), self.rng.choice([0, 0, 1])
        self.code.append(f"OpStore {PLACES[target]} {['%zero', '%one'][value]}")
        return self.assigned(states, target, lambda _: value)

    def copy(self, states, *_):
        target, source = self.rng.sample(range(5), 2)
        self.code.append(f"OpCopyMemory {PLACES[target]} {PLACES[source]}")
        return self.assigned(states, target, lambda state: state[source])

    def call(self, states, n, *_):
        local = self.rng.randrange(2)
        self.code.append(f"%c{n} = OpFunctionCall %void %swap {PLACES[local]}")
        return {(*s[:local], s[4], *s[local + 1 : 4], s[local]) for s in states}

    def probe(self, states, n, *_):
        place = self.rng.randrange(5)
        self.code.append(f"OpLine %file {n + 1} 0")
        self.code.append(f"%d{n} = OpLoad %t0 {PLACES[place]} %q{n} = OpUDiv %t0 %one %d{n}")
        self.probes.append((n, {state[place] for state in states}))
        return states

    def branch(self, states, n, depth, breaks):
        self.code.append(f"OpSelectionMerge %m{n} None OpBranchConditional %open %a{n} %b{n}")
        ends = set()
        for side in "ab":
            self.code.append(f"%{side}{n} = OpLabel")
            ends |= self.statements(states, depth + 1, breaks)
            self.code.append(f"OpBranch %m{n}")
        self.code.append(f"%m{n} = OpLabel")
        return ends

    def leave(self, states, n, _, breaks):
        self.code.append(f"OpBranchConditional %open {breaks[0]} %m{n} %m{n} = OpLabel")
        breaks[1].update(states)
        return states

    def loop(self, states, n, depth, _):
        self.code.append(f"OpBranch %h{n} %h{n} = OpLabel OpLoopMerge %m{n} %c{n} None")
        self.code.append(f"OpBranch %b{n} %b{n} = OpLabel")
        seed, lengths = self.rng.random(), (len(self.code), len(self.probes))
        while True:  # The same body is made again until it leads to no new state.
            del self.code[lengths[0] :], self.probes[lengths[1] :]
            self.rng, self.ids, left = random.Random(seed), iter(range(n + 1, 9999)), set()
            ends = self.statements(states, depth + 1, (f"%m{n}", left))
            if ends <= states:
                break
            states = states | ends
        self.code.append(f"OpBranch %c{n} %c{n} = OpLabel OpBranchConditional %open %h{n} %m{n}")
        self.code.append(f"%m{n} = OpLabel")
        return ends | left

    def binary(self):
        return module(
            notes='%file = OpString "probes"',
            types="""%local = OpTypePointer Function %t0 %open = OpSpecConstantTrue %bool
                %Pair = OpTypeStruct %t0 %t0 %to_pair = OpTypePointer Function %Pair
                %zeros = OpConstantNull %Pair %takes = OpTypeFunction %void %local
                %private = OpTypePointer Private %t0 %global = OpVariable %private Private %zero""",
            functions="""%swap = OpFunction %void None %takes %p = OpFunctionParameter %local
                %top = OpLabel %old = OpLoad %t0 %p OpCopyMemory %p %global OpStore %global %old
                OpReturn OpFunctionEnd""",
            body=f"""%v0 = OpVariable %local Function %zero %v1 = OpVariable %local Function %zero
                %pair = OpVariable %to_pair Function OpStore %pair %zeros
                %left = OpAccessChain %local %pair %zero %right = OpAccessChain %local %pair %one
                {" ".join(self.code)}""",
            uses="%global",
        )


def test_a_divisor_is_reported_exactly_where_every_path_makes_it_zero():
    verdicts = set()
    for seed in range(150):
        program = Program(seed)
        binary = program.binary()
        report = spvcheck.validate(binary, "vulkan1.3", lint=True, max_errors=1000)
        assert report.valid, str(report)
        words, at, divisions = array("I", binary), 5, []
        while at < len(words):
            divisions += [at] * (words[at] & 0xFFFF == OP_UDIV)
            at += words[at] >> 16
        expected = [values == {0} for _, values in program.probes]
        reported = {found.word_offset for found in report.warnings}
        assert [at in reported for at in divisions] == expected, seed
        verdicts.update(expected)
    assert verdicts == {False, True}


def test_calls_that_double_are_followed_while_that_is_affordable():
    binary = SHAPES["a_value_passed_through_calls_that_double"].build(2000)
    report = spvcheck.validate(binary, "vulkan1.3")
    assert [error.rule for error in report.errors] == ["device/ray-value"]


def test_lints_that_use_up_the_allowance_change_no_verdict():
    step = "%b{n} = OpFunctionCall %float %f{n} %a{n} %r{n} = OpFunctionCall %float %f{n} %b{n}"
    body = """%v = OpVariable %local Function %minus
        %d = OpFunctionCall %float %f60 %plus %rest = OpFMod %float %plus %d"""
    binary = ray_from("OpLoad %float %v", body, functions=unary_functions(60, step))
    for lint in False, True:
        report = spvcheck.validate(binary, "vulkan1.3", lint=lint)
        assert [error.rule for error in report.errors] == ["device/ray-value"]
        assert not report.warnings
        assert any("the lints stopped early" in sentence for sentence in report.incomplete) == lint


def test_a_recursive_call_gives_an_unknown_value():
    functions = unary_functions(1, "%r{n} = OpFunctionCall %float %f1 %a{n}")
    binary = ray_from("OpFunctionCall %float %f1 %minus", functions=functions)
    (error,) = spvcheck.validate(binary, "vulkan1.3").errors
    assert "recursi" in error.rule


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_damaged_module_gets_a_verdict(path):
    words = array("I", spvcheck.assemble(path.read_text("utf-8"), env="vulkan1.3"))
    ignore = ["access-chain/dynamic-descriptor-index"]
    validator = spvcheck.Validator("vulkan1.3", lint=True, strict=True, ignore=ignore)
    verdicts, rng = {validator.validate(words).valid}, random.Random(1)
    for _ in range(100):
        damaged = words[:]
        damaged[rng.randrange(5, len(words))] = rng.choice([*words, 0, 2**32 - 1])
        verdicts.add(validator.validate(damaged).valid)
    assert verdicts == {False, True}


def test_an_undefined_value_behind_calls_that_double():
    step = "%b{n} = OpFunctionCall %float %f{n} %a{n} %r{n} = OpFunctionCall %float %f{n} %b{n}"
    data = module(
        "OpDecorate %out BuiltIn PointSize",
        """%unary = OpTypeFunction %float %float %nothing = OpUndef %float
        %to_out = OpTypePointer Output %float %out = OpVariable %to_out Output""",
        "%result = OpFunctionCall %float %f60 %nothing OpStore %out %result",
        "%out",
        unary_functions(60, step),
    )
    report = spvcheck.validate(data, lint=True)
    assert (report.valid, report.diagnostics) == (True, ())

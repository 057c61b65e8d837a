"""The launcher calls a run clean only if the Python command has nothing to say."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import spvcheck
from spvcheck import _native
from spvcheck._cli.flags import check_parser
from spvcheck._fixtures import parse_fixture
from spvcheck._settings.options import LIMITS, SETTINGS, SWITCHES, flag
from support.fixture_runs import FIXTURES
from support.paths import ROOT
from support.platforms import needs_links, posix_only
from support.samples import INVALID, INVALID_RULE, VALID, WARNED, WARNED_RULE, pack, shader, words

SILENT = (0, "", "")
LEVELS = ("strict", "lint", "warnings_as_errors")
TARGETS = [env.name for env in spvcheck.environments()]
KERNEL = "OpCapability Addresses OpCapability Kernel OpCapability Linkage"
#: Whether these are clean depends on the settings.
BINARIES = {
    "valid.spv": VALID,
    "swapped.spv": pack(words(VALID), ">"),
    "invalid.spv": INVALID,
    "warned.spv": WARNED,
    "new.spv": spvcheck.assemble(shader(), "spv1.4"),
    "kernel.spv": spvcheck.assemble(f"{KERNEL} OpMemoryModel Physical32 OpenCL", "spv1.0"),
    "misaligned.spv": (ROOT / "examples/misaligned.spv").read_bytes(),
    "é 1.bin": VALID,
    **{f"many/{n % 3}/{n}.spv": VALID for n in range(12)},
    "many/notes.txt": b"notes",
    "mixed/a.spv": VALID,
    "mixed/.deep/er/b.spv": INVALID,
}
ODDITIES = {
    "text.spvasm": shader().encode(),
    "empty.spv": b"",
    "padded.spv": VALID + bytes(8),
    "twice.spv": VALID * 2,
    "rules": VALID,
    "@list": VALID,
    "list": b"invalid.spv",
    "-": VALID,
    "-x.spv": VALID,
    "none/notes.txt": b"",
    **{f"{folder}/a.spv": VALID for folder in ("upper", "dotted", "texts", "headers")},
    "upper/B.SPV": INVALID,
    "dotted/.spv": INVALID,
    "texts/b.spvasm": b"OpNope",
    "headers/b.h": b"int b[] = {0x07230203};",
}
PLAIN_PATHS = ["valid.spv"] * 6 + ["many", "many/", *{name.partition("/")[0] for name in BINARIES}]
PLAIN_PATHS += ["VAL*.spv", "??valid.spv", "many/*/1*", "m*/**/a.spv"]
ODD_PATHS = [
    ".",
    "..",
    "../inner/mixed",
    "many/../mixed",
    "",
    "absent",
    "valid.spv/",
    *("*.none", "?", "*/", "upper/*.spv"),
    *{name.partition("/")[0] for name in ODDITIES},
]

PLAIN_VALUES = {
    "target-env": TARGETS + ["vulkan1.0", "vulkan1.2"] * 8,
    "ignore": [[INVALID_RULE], [WARNED_RULE, "layout/member-alignment"], ["arith*/*", "?ayout/*"]],
    "warn": [["layout/*"], ["binary/*"]],
    "deny": [["lint/*"], ["conversion/bitcast-same-type"]],
    "format": ["text", "short", "gcc", "github"],
    "source-root": ["many", ".."],
    "max-errors": [1, 100_000],
    "jobs": [1, 3, 1024],
    **{flag(name)[2:]: [True] for name in (*LEVELS, "quiet", *SWITCHES)},
    **{flag(name)[2:]: [0, 2, 100, 2**32 - 1] for name in LIMITS},
    **{row["key"]: ["16:16", "64:8"] for row in SETTINGS.values() if row["kind"] == "layout"},
}
#: After a switch each is a path, so none is `/`.
ODD_VALUES = [
    *(True, False, 0, 1, -1, 1.0, 1025, 100_001, 2**32, 2**70, [], [1], [""], {}),
    *("", "1", "+1", " 1", "1_0", "true", "auto", "json", "sarif", "Vulkan1.0", "vulkan1.0 "),
    *("binary/m*", "[l]ayout/*", "*", "layout", "-x", "--", "!a", "/valid.spv", "../inner/*"),
    *("0:16", "16:3", "+16:16", "16:", "16:16:16", [16, 16]),
    *("layout/*", "binary/magic-number", f"{INVALID_RULE},", f"{INVALID_RULE},{WARNED_RULE}"),
]
PATTERNS = [
    *("*.spv", "invalid.spv", "mixed", "mixed/", "./mixed", "inner/mixed", "*/mixed/*.spv", "."),
    *("**/er", "mixed/**/b.spv", "**", "m?s*", "many/*/1*", ".deep", "é*", "er/b.spv", "in**.spv"),
    *("/mixed", "[im]*", "../inner/mixed", "many/../mixed", "MIXED"),
]
ODD_PATTERNS = ["", "/", "!mixed"]
ODD_WORDS = [
    *check_parser()._option_string_actions,
    *("--", "-j2", "-j=2", "-j0", "-qq", "-qj2", "-q=", "--stri", "--strict=", "--max_errors=1"),
    *("--no_config", "--color=1", "---strict", "-strict", "--target_env=spv1.0", "--=", "-1"),
]
ODD_CONFIGURATIONS = [
    b"[tool.spvcheck",
    b"[project\n",
    b"tool = 1",
    b"[Tool.spvcheck]",
    b"[tool.SPVCHECK]",
    b"[tool.spvcheck]\nexclude = '*.spv'",
    b"[[tool.spvcheck.overrides]]\npaths = '*'\nmax-id-bound = 1",
    b"[[tool.spvcheck.overrides]]\npaths = 'x'\nignore = 'x'",
    b"[[tool.spvcheck.overrides]]\npaths = 'x'\nquiet = true",
    b"[[tool.spvcheck.overrides]]\npaths = []",
    b"[[tool.spvcheck.overrides]]\nstrict = true",
    b"tool.spvcheck.overrides = [1]",
    b"tool.spvcheck.pipelines = 1",
    b"tool.spvcheck = 1",
    b"[[tool.spvcheck]]",
    b"[tool.spvcheck]\n[tool.spvcheck]",
    b"[tool.spvcheck.overrides]",
    b"[tool.spvcheck]\n# caf\xe9",
    b"\xef\xbb\xbf\xef\xbb\xbf[tool.spvcheck]",
    b'[tool."\\u0073pvcheck"]\nmax-id-bound = 1',
    b"[tool.spvcheck]\nrelax-block-layout = true\nrelax_block_layout = false",
    b"tool.spvcheck = {\nquiet = true,\n}",
    "[tool.spvcheck]\nmax-id-bound = 1".encode("utf-16"),
    "[tool.spvcheck]\nmax-id-bound = 1".encode("utf-16-le"),
]
TABLES = [
    lambda pairs: "\n".join(["[project]", 'name = "a"', "[tool.spvcheck]", *pairs]),
    lambda pairs: "\r\n".join(["\ufeff# note", "[ tool . 'spvcheck' ]", *pairs]),
    lambda pairs: f"[tool]\nspvcheck = {{ {', '.join(pairs)} }}",
    lambda pairs: "\n".join(f"tool.spvcheck.{pair}" for pair in pairs),
    lambda pairs: '[project]\ndependencies = ["spvcheck"]\n[tool.other]\nstrict = 1979-05-27',
]


class Trial:
    """A random command line, under random configurations. A plain one has nothing odd in it."""

    def __init__(self, seed):
        self.random, self.is_plain = random.Random(seed), True
        paths = [[self.pick(sorted(PLAIN_PATHS), sorted(ODD_PATHS))] for _ in self.times(1, 1, 2)]
        flags = [self.flag(*self.setting()) for _ in self.times(0, 1, 2, 3)]
        others = [
            [self.pick(["--no-config", "--color", "-q"], ODD_WORDS)] for _ in self.times(0, 1)
        ]
        flags += [self.flag("exclude", self.pattern()) for _ in self.times(0, 0, 0, 1)]
        groups = paths + flags + others
        self.random.shuffle(groups)
        self.arguments = [word for group in groups for word in group]
        for path in (Path("pyproject.toml"), Path("../pyproject.toml")):
            path.unlink(missing_ok=True)
            if self.random.random() < 0.4:
                path.write_bytes(self.pick([self.configuration()], ODD_CONFIGURATIONS))

    def times(self, *counts):
        return range(self.random.choice(counts))

    def pick(self, plain, odd):
        is_odd = self.random.random() < 0.15
        self.is_plain &= not is_odd
        return self.random.choice(odd if is_odd else plain)

    def setting(self):
        name = self.random.choice([*PLAIN_VALUES, *["target-env", "ignore"] * 4])
        return name, self.pick(PLAIN_VALUES[name], ODD_VALUES)

    def pattern(self):
        return self.pick(PATTERNS, ODD_PATTERNS)

    def flag(self, name, value):
        if value is True:
            return [f"--{name}"]
        text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
        return self.random.choice([[f"--{name}", text], [f"--{name}={text}"]])

    def configuration(self):
        pairs = self.pairs(exclude=[self.pattern() for _ in self.times(0, 1)])
        overrides = [self.pairs(paths=self.pattern()) for _ in self.times(0, 1, 2)]
        pairs.append(f"overrides = [{', '.join('{' + ', '.join(one) + '}' for one in overrides)}]")
        return self.random.choice(TABLES)(pairs).encode()

    def pairs(self, **settings):
        settings |= dict(self.setting() for _ in self.times(0, 1, 2, 3))
        dash = self.random.choice("-_")
        return [f"{key.replace('-', dash)} = {json.dumps(one)}" for key, one in settings.items()]


@pytest.fixture
def project(cli, monkeypatch):
    for name, contents in (BINARIES | ODDITIES).items():
        path = Path("inner", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    monkeypatch.chdir("inner")


def test_random_runs(project, cli, calls_it_clean):
    clean = 0
    for seed in range(int(os.environ.get("SPVCHECK_LAUNCHER_TRIALS", 600))):
        trial = Trial(seed)
        if calls_it_clean(*trial.arguments):
            clean += 1
            assert cli(*trial.arguments) == SILENT, (seed, trial.arguments)
            flags, paths = check_parser().parse(trial.arguments, None)
            assert _native.plain_arguments(trial.arguments) == (vars(flags), paths), seed
        elif trial.is_plain and not {"-q", "--quiet"} & {*trial.arguments}:
            quiet = any(b"quiet" in path.read_bytes() for path in Path("..").rglob("*.toml"))
            has_report = json.loads(cli(*trial.arguments, "--format=json").out or "{}").get("files")
            is_idle = cli(*trial.arguments) == SILENT and has_report
            assert quiet or not is_idle, (seed, trial.arguments)
    assert clean > 100


def test_each_oddity_alone(project, cli, calls_it_clean):
    runs = [[path] for path in ODD_PATHS] + [[word, "valid.spv"] for word in ODD_WORDS]
    runs += [["valid.spv", word] for word in ODD_WORDS] + [["--", path] for path in ODD_PATHS]
    keys = ["target-env", "ignore", "format", "max-errors", "jobs", "strict", "max-id-bound"]
    keys += ["exclude", "source-root"]
    runs += [[f"--{key}={value}", "valid.spv"] for key in keys for value in ODD_VALUES]
    for arguments in runs:
        assert not calls_it_clean(*arguments) or cli(*arguments) == SILENT, arguments
    pairs = [f"{key} = {json.dumps(value)}" for key in keys for value in ODD_VALUES]
    for contents in ODD_CONFIGURATIONS + [f"[tool.spvcheck]\n{pair}".encode() for pair in pairs]:
        Path("pyproject.toml").write_bytes(contents)
        for path in ("valid.spv", "misaligned.spv"):
            arguments = ("--target-env=vulkan1.0", path)
            assert not calls_it_clean(*arguments) or cli(*arguments) == SILENT, contents


@pytest.mark.parametrize("where", [".", ".."])
def test_patterns_match_the_same_files(where, project, cli, calls_it_clean):
    paths = ["invalid.spv", "mixed", "./mixed/.deep/er/b.spv", str(Path("mixed").resolve())]
    for pattern in PATTERNS + ODD_PATTERNS:
        quoted = json.dumps(pattern)
        for contents in (
            f"tool.spvcheck.exclude = {quoted}",
            f"[[tool.spvcheck.overrides]]\npaths = {quoted}\nignore = 'arithmetic/*'",
        ):
            Path(where, "pyproject.toml").write_text(contents, "utf-8")
            for path in paths:
                is_silent = cli(path, "valid.spv") == SILENT
                assert calls_it_clean(path, "valid.spv") == is_silent, (contents, path)


def test_an_override_turns_a_switch_off(project, cli, calls_it_clean):
    table = "[tool.spvcheck]\ntarget-env = 'vulkan1.0'\nrelax-block-layout = true\n"
    for pattern, is_clean in (("mis*", False), ("other", True)):
        override = f"[[tool.spvcheck.overrides]]\npaths = '{pattern}'\nrelax-block-layout = false"
        Path("pyproject.toml").write_text(table + override)
        assert calls_it_clean("misaligned.spv") == (cli("misaligned.spv") == SILENT) == is_clean
        assert calls_it_clean("--relax-block-layout", "misaligned.spv")


def test_an_unfinished_lint_or_an_assumption_is_left_to_python(project, calls_it_clean):
    text = (ROOT / "tests/rules/synchronization/assumptions.spvasm").read_text("utf-8")
    Path("huge.spv").write_bytes(spvcheck.assemble(text.replace("64 1 1", "1024 1024 64")))
    assert calls_it_clean("huge.spv")
    assert not calls_it_clean("--lint", "huge.spv")
    assert not calls_it_clean("--assume", "cont=1", "huge.spv")


def test_whole_processes_give_the_same_status_and_output(project, launcher):
    for seed in range(25):
        arguments = Trial(seed).arguments
        native, python = (
            subprocess.run([*command, *arguments], input=INVALID, capture_output=True)
            for command in ([launcher], [sys.executable, "-m", "spvcheck"])
        )
        assert (native.returncode, native.stdout) == (python.returncode, python.stdout)
        assert native.stderr == python.stderr


def test_the_cases_of_the_rule_fixtures(cli, calls_it_clean):
    """They turn on each switch and limit, and are also tried under a random target."""
    pick, cases = random.Random(0), []
    for fixture in (parse_fixture(path.read_text("utf-8")) for path in FIXTURES):
        cases += [(fixture, case) for case in fixture.cases]
    tuned = [one for one in cases if one[1].settings.keys() & {*SWITCHES, *LIMITS, *LEVELS}]
    for fixture, case in tuned + pick.sample(cases, 300):
        settings = fixture.settings | case.settings
        options = {k: v for k, v in settings.items() if k in (*SWITCHES, *LIMITS, *LEVELS) and v}
        env = settings.get("env", "spv1.6")
        if env not in TARGETS:
            continue
        version = f"spv{settings['version']}" if "version" in settings else env
        Path("a.spv").write_bytes(module := spvcheck.assemble(fixture.text(case), version))
        flags = [flag(k) if v is True else f"{flag(k)}={v}" for k, v in options.items()]
        for target in (env, pick.choice(TARGETS)):
            expected = not spvcheck.validate(module, target, **options).diagnostics
            assert calls_it_clean("--target-env", target, *flags, "a.spv") == expected, case.name


@posix_only
def test_links_and_pipes_in_a_folder(project, cli, calls_it_clean):
    for name, make, is_clean in (
        ("a.spv", lambda path: path.symlink_to("../valid.spv"), True),
        ("a.spv", lambda path: path.symlink_to("../invalid.spv"), False),
        ("a.spv", lambda path: path.symlink_to("absent"), False),
        ("folder", lambda path: path.symlink_to("../mixed"), True),
        ("pipe", os.mkfifo, True),
    ):
        make(Path(shutil.copytree("many", "linked"), name))
        assert calls_it_clean("linked") == (cli("linked") == SILENT) == is_clean
        shutil.rmtree("linked")
    os.mkfifo("pipe.spv")
    assert not calls_it_clean("pipe.spv")


@needs_links
def test_a_configuration_that_is_a_link(project, cli, calls_it_clean):
    Path("pyproject.toml").symlink_to("real.toml")
    assert not calls_it_clean("valid.spv")
    for bound in (1, 100):
        Path("real.toml").write_text(f"tool.spvcheck.max-id-bound = {bound}")
        assert calls_it_clean("valid.spv") == (cli("valid.spv") == SILENT) == (bound == 100)


def test_a_module_larger_than_the_first_read(cli, calls_it_clean):
    for tail, is_clean in (("", True), ("%x = OpFAdd %uint %half %half", False)):
        Path("a.spv").write_bytes(spvcheck.assemble(shader(body="OpNoLine " * 300_000 + tail)))
        assert calls_it_clean("a.spv") == is_clean

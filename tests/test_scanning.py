"""Modules inside other files."""

import bz2
import gzip
import io
import json
import lzma
import pickle
import random
import shutil
import struct
import subprocess
import tarfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from samples import INVALID, INVALID_RULE, VALID, pack, shader, with_word, words

import spvcheck
from spvcheck._inputs import scanning

LIBRARY = spvcheck.assemble(
    "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 %t = OpTypeVoid"
)
OBJECT = b"\x7fELF".ljust(67, b"\1") + VALID + bytes(5) + INVALID + b"text"
SECOND = 67 + len(VALID) + 5
LONG_NAME = "a_name_of_more_than_sixteen_characters.o"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def tarred(members, format_=tarfile.PAX_FORMAT):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w", format=format_) as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return file.getvalue()


def library(members):
    parts = (
        f"{name:48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2)
        for name, data in members.items()
    )
    return b"!<arch>\n" + b"".join(parts)


def c_array(name, data):
    return f"const unsigned char {name}[] = {{{', '.join(map(str, data))}}};\n"


def places(source):
    return [(*module.members, module.offset) for module in spvcheck.scan(source)]


@pytest.mark.parametrize(
    "module",
    [
        VALID,
        LIBRARY,
        pack(words(VALID), ">"),
        spvcheck.assemble(shader(body="OpUnknown(9999, 2) 0")),
        spvcheck.assemble(shader() + "OpNoLine"),
        spvcheck.assemble(
            shader() + "%x = OpTypeBool %f = OpFunction %void None %fn OpFunctionEnd"
        ),
    ],
    ids=["shader", "library", "swapped", "unknown", "trailing", "misplaced"],
)
@pytest.mark.parametrize(
    "after",
    [b"", bytes(64), b"\xff" * 64, b"main\0", pack([1 << 16] * 9), pack([len(VALID)]), VALID[:20]],
    ids=["end", "zeros", "ones", "string", "table", "length", "header"],
)
def test_a_module_ends_where_it_does(module, after):
    for before in range(4):
        found = [(one.offset, one.data) for one in spvcheck.scan(bytes(before) + module + after)]
        assert found == [(before, module)]


def test_modules_among_random_bytes():
    generator = random.Random(0)
    modules = generator.choices([VALID, INVALID], k=300)
    data = b"".join(generator.randbytes(generator.choice([0, 3, 5000])) + one for one in modules)
    assert [module.data for module in spvcheck.scan(data)] == modules


@pytest.mark.parametrize(
    "stray",
    [VALID[:4] * 50, VALID[:20] * 50, VALID[:28] + bytes(99), with_word(VALID, 1, 0x12345678)],
)
def test_a_stray_magic_number_is_no_module(stray):
    assert places(b"data" + stray) == []
    assert places(c_array("stray", stray).encode()) == []


@pytest.mark.parametrize(
    ("container", "members"),
    [
        (OBJECT, ()),
        (zipped({"a.txt": b"a", "lib/é.so": OBJECT}), ("lib/é.so",)),
        (zipped({"a.so": OBJECT}, zipfile.ZIP_STORED), ("a.so",)),
        (tarred({"d/" * 90 + "a.o": OBJECT}), ("d/" * 90 + "a.o",)),
        (gzip.compress(tarred({"a.o": OBJECT}, tarfile.GNU_FORMAT)), ("a.o",)),
        (lzma.compress(OBJECT), ()),
        (bz2.compress(OBJECT), ()),
        (library({"/": b"odd", "a.o/": OBJECT}), ("a.o",)),
        (library({"//": f"x/\n{LONG_NAME}/\n".encode(), "/3": OBJECT}), (LONG_NAME,)),
        (library({"//": f"{LONG_NAME}\0".encode(), "/0": OBJECT}), (LONG_NAME,)),
        (library({"#1/44": LONG_NAME.encode().ljust(44, b"\0") + OBJECT}), (LONG_NAME,)),
        (zipped({"x.tar": tarred({"y.a": library({"z.o/": OBJECT})})}), ("x.tar", "y.a", "z.o")),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else "-".join(value)[:20],
)
def test_containers(container, members):
    assert places(container) == [(*members, 67), (*members, SECOND)]
    assert [module.data for module in spvcheck.scan(bytearray(container))] == [VALID, INVALID]


def test_the_arrays_of_a_header():
    header = c_array("first", VALID) + "int m[] = {0x07230203, version};" + c_array("b", INVALID)
    assert places(zipped({"a.h": header.encode("utf-16")})) == [
        ("a.h", "first", 0),
        ("a.h", "b", 0),
    ]


def test_a_member_called_spv_is_taken_whole():
    members = {"a.spv": VALID + b"junk", "b.spv": b"", "._a.spv": b"\0\5", "c.spv": VALID * 2}
    members["d.spv.gz"] = gzip.compress(VALID[:24])
    found = [module.data for module in spvcheck.scan(zipped(members))]
    assert found == [VALID + b"junk", b"", VALID, VALID, VALID[:24]]


@pytest.mark.skipif(not shutil.which("cc") or not shutil.which("ar"), reason="needs a C toolchain")
def test_what_a_real_toolchain_builds(cli):
    Path("a.c").write_text(c_array("a", VALID) + c_array("b", INVALID) + "int main() { return 0; }")
    subprocess.run(["cc", "-c", "a.c", "-o", LONG_NAME], check=True)
    subprocess.run(["ar", "rc", "a.a", LONG_NAME], check=True)
    subprocess.run(["cc", LONG_NAME, "-o", "a.exe"], check=True)
    for name, members in ((LONG_NAME, ()), ("a.a", (LONG_NAME,)), ("a.exe", ())):
        found = {(module.members, module.data) for module in spvcheck.scan(name)}
        assert found == {(members, VALID), (members, INVALID)}
        assert "--scan" in cli(name).err


def encrypted(archive):
    flags = archive.index(b"PK\1\2") + 8
    return archive[:flags] + b"\1" + archive[flags + 1 :]


@pytest.mark.parametrize(
    ("damaged", "reason"),
    [
        (zipped({"a": OBJECT})[:-30], "not a zip"),
        (encrypted(zipped({"a": OBJECT})), "a: cannot unpack it: it is encrypted"),
        (zipped({"a": OBJECT}, zipfile.ZIP_BZIP2), "other than Deflate"),
        (gzip.compress(OBJECT)[:-9], "ended"),
        (tarred({"a": b"a", "b": OBJECT}).replace(b"b\0", b"c\0", 1), "damaged"),
        (library({"a.o/": OBJECT})[:-9], "cut short"),
        (b"!<thin>\n", "thin archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_raised_after_the_modules_that_can_be_read(damaged, reason):
    modules = spvcheck.scan(zipped({"bad": damaged, "good.spv": VALID}))
    assert next(modules).members == ("good.spv",)
    with pytest.raises(spvcheck.ScanError, match=f"^bad: .*{reason}"):
        next(modules)


def test_no_damage_raises_anything_else():
    generator, members = random.Random(0), {"é.o": OBJECT, "b.spv": VALID}
    for container in (zipped(members), tarred(members), library({"//": b"a/\n", "/0": OBJECT})):
        assert places(container)
        for _ in range(500):
            damaged = bytearray(container.rstrip(b"\0"))
            for _ in range(3):
                damaged[generator.randrange(len(damaged))] = generator.choice(b"\0\1\x7f\xff9/")
            with suppress(spvcheck.ScanError):
                places(damaged)


def test_the_limit_on_depth():
    data = VALID
    for _ in range(scanning.MOST_LAYERS):
        data = gzip.compress(data)
    assert places(data) == [(0,)]
    with pytest.raises(spvcheck.ScanError, match="nested more than 8"):
        places(gzip.compress(data))


@pytest.mark.parametrize(
    ("size", "count", "reason"), [(2**30 + 1, 1, "than 1 GiB"), (2**30, 5, "4 GiB in all")]
)
def test_declared_sizes_are_refused_before_anything_is_unpacked(size, count, reason):
    members = {"first.spv": VALID} | {str(n): bytes(0x12345) for n in range(count)}
    bomb = zipped(members).replace(struct.pack("<I", 0x12345), struct.pack("<I", size))
    with pytest.raises(spvcheck.ScanError, match=reason):
        next(spvcheck.scan(bomb))


def test_undeclared_sizes_are_counted(monkeypatch):
    monkeypatch.setattr(scanning, "MOST_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(spvcheck.ScanError, match="in all"):
        places(zipped({str(n): gzip.compress(bytes(1 << 18)) for n in range(5)}))
    monkeypatch.setattr("spvcheck._base.reading.MAX_BYTES", 1000)
    with pytest.raises(spvcheck.ScanError, match="file of more than"):
        places(gzip.compress(bytes(2000)))


def test_a_module_and_its_report_say_where_it_is(cli):
    Path("a.apk").write_bytes(zipped({"lib/\x1b.so": OBJECT}))
    good, bad = spvcheck.scan(Path("a.apk"))
    assert bad.name == f"a.apk(lib/\\x1b.so)+{SECOND:#x}"
    assert str(good.validate()) == f"{good.name}: valid"
    assert pickle.loads(pickle.dumps(bad)) == bad != good
    for module in (good, bad):
        report = pickle.loads(pickle.dumps(module.validate("vulkan1.0")))
        assert (report.path, report.valid) == ("a.apk", module is good)
        assert module.name in str(report)
    assert bad.validate(ignore=[INVALID_RULE])


def test_the_command(cli):
    Path("a.apk").write_bytes(zipped({"a.so": OBJECT}))
    run = cli("--scan", "a.apk")
    assert run.status == 1
    assert f"a.apk(a.so)+{SECOND:#x}, instruction" in run.err
    assert "checked 2 modules: 1 valid, 1 invalid" in run.err
    files = json.loads(cli("--scan", "--format=json", "a.apk").out)["files"]
    assert [(file["path"], file["embedding"], file["valid"]) for file in files] == [
        ("a.apk", {"members": ["a.so"], "offset": 67}, True),
        ("a.apk", {"members": ["a.so"], "offset": SECOND}, False),
    ]
    for format_ in ("short", "gcc", "github", "sarif"):
        run = cli("--scan", "--format", format_, "a.apk")
        assert f"(a.so)+{SECOND:#x}" in run.out + run.err
    assert cli("--scan", stdin=OBJECT).status == 1
    assert cli("--scan", "--ignore", INVALID_RULE, "a.apk") == (0, "", "")


def test_a_terminal_is_told_how_many_there_are(cli, monkeypatch):
    Path("a.o").write_bytes(b"x" + VALID * 3)
    monkeypatch.setattr("spvcheck._cli.scan.is_terminal", lambda stream: True)
    assert cli("--scan", "a.o") == (0, "", "note: found 3 modules\n")
    assert cli("--scan", "-q", "a.o") == (0, "", "")


def test_each_module_gets_its_own_target(cli):
    modules = {f"{n}.spv": spvcheck.assemble(shader(), f"spv1.{n}") for n in (0, 5)}
    Path("a.zip").write_bytes(zipped(modules))
    files = json.loads(cli("--scan", "--target-env=auto", "--format=json", "a.zip").out)["files"]
    assert [file["env"] for file in files] == ["vulkan1.0", "vulkan1.2"]


def test_the_command_on_folders(cli):
    for name, data in {"d/a.bin": b"x" + VALID, "d/notes": b"x", "e/notes": b"x"}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(data)
    assert cli("--scan", "d") == (0, "", "")
    for empty in ("e", "e/notes"):
        assert cli("--scan", "d", empty) == (
            2,
            "",
            f"spvcheck: error: {empty}: no module was found in it\n",
        )
    Path("d/b.spvasm").write_text("OpNope")
    assert cli("--scan", "d").status == 1
    assert cli("--scan", "d", "--exclude", "*.spvasm").status == 0
    Path("d/c.gz").write_bytes(gzip.compress(VALID)[:-9])
    assert "c.gz: cannot unpack" in cli("--scan", "d").err
    assert cli("--scan", "absent").status == 2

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

import spvcheck
from spvcheck._inputs import scanning
from support.samples import INVALID, INVALID_RULE, VALID, pack, shader, with_word, words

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


def tar_member(name, data=b"", kind=tarfile.REGTYPE, size=None):
    info = tarfile.TarInfo(name)
    info.type, info.size = kind, len(data) if size is None else size
    return info.tobuf(tarfile.GNU_FORMAT) + data + bytes(-len(data) % 512)


def with_pax(records, kind=tarfile.XHDTYPE):
    return tar_member("pax", records, kind) + tar_member("a.o", OBJECT) + bytes(1024)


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
    [VALID[:4] * 50, VALID[:20] * 50, VALID[:28] + bytes(99)],
)
def test_a_stray_magic_number_is_no_module(stray):
    assert places(b"data" + stray) == []
    assert places(c_array("stray", stray[:20]).encode()) == []


def test_a_module_with_a_wrong_version_is_found():
    assert places(b"data" + with_word(VALID, 1, 0x12345678)) == [(4,)]


def test_an_array_is_taken_whole():
    assert [one.data for one in spvcheck.scan(c_array("cut", VALID[:28]).encode())] == [VALID[:28]]


@pytest.mark.parametrize(
    ("container", "members"),
    [
        (OBJECT, ()),
        (zipped({"a.txt": b"a", "lib/é.so": OBJECT}), ("lib/é.so",)),
        (zipped({"a.so": OBJECT}, zipfile.ZIP_STORED), ("a.so",)),
        (tarred({"d/" * 90 + "a.o": OBJECT}), ("d/" * 90 + "a.o",)),
        (gzip.compress(tarred({"a.o": OBJECT}, tarfile.GNU_FORMAT)), ("a.o",)),
        (lzma.compress(OBJECT), ()),
        (lzma.compress(OBJECT, lzma.FORMAT_ALONE), ()),
        (lzma.compress(OBJECT[:99]) + bytes(8) + lzma.compress(OBJECT[99:]) + bytes(4), ()),
        (bz2.compress(OBJECT), ()),
        (bz2.compress(b"") + bz2.compress(OBJECT[:99]) + bz2.compress(OBJECT[99:]), ()),
        (b"MZ program" + zipped({"a.so": OBJECT}), ("a.so",)),
        (OBJECT + zipped({"a.txt": b"a"}), ()),
        (zipped({"a.so": OBJECT}) + zipped({"a.txt": b"a"}), ("a.so",)),
        (tar_member("a.o", OBJECT, b"Z") + bytes(1024), ("a.o",)),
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


@pytest.mark.parametrize(
    ("name", "contents", "modules"),
    [
        ("A.SPV", VALID[:30], [VALID[:30]]),
        ("a.spv", VALID * 2 + VALID[:28], [VALID, VALID, VALID[:28]]),
        ("a.spv", VALID + b"junk" + VALID + bytes(8), [VALID, b"junk", VALID]),
        ("a.spv", gzip.compress(VALID[:30]), [VALID[:30]]),
        ("a.spv", empty := zipped({"a.txt": b"a"}), [empty]),
        ("a.spv", VALID + empty, [VALID + empty]),
        ("a.bin", VALID[:28], [VALID[:28]]),
        ("a.bin", VALID[:28] + VALID, [VALID[:28], VALID]),
    ],
    ids=range(8),
)
def test_no_part_of_a_damaged_module_is_passed_over(name, contents, modules):
    assert [module.data for module in spvcheck.scan(zipped({name: contents}))] == modules


def test_a_zips_folders_and_links_are_no_modules():
    link, folder = zipfile.ZipInfo("link.spv"), zipfile.ZipInfo("dos.spv")
    link.external_attr, folder.external_attr = 0o120777 << 16, 0x10
    members = {"a.spv/": b"", link: b"a.spv/b.spv", folder: b"", "a.spv/b.spv": VALID}
    assert places(zipped(members)) == [("a.spv/b.spv", 0)]


def test_assembly_in_an_archive_takes_the_targets_version(cli):
    Path("a.zip").write_bytes(zipped({"a.spvasm": shader()}))
    (module,) = spvcheck.scan("a.zip")
    assert module.data == spvcheck.assemble(shader())
    assert module.validate("vulkan1.0")
    assert cli("--scan", "--target-env=vulkan1.0", "a.zip") == (0, "", "")
    with pytest.raises(spvcheck.ScanError, match=r"a\.spvasm: line 1: "):
        places(zipped({"a.spvasm": "OpNope"}))


def test_bitcode_that_is_called_so_is_passed_over():
    assert places(zipped({"a.bc": b"BC\xc0\xde" + bytes(20)})) == []


def test_streams_larger_than_a_read():
    noise = random.Random(0).randbytes(30_000)
    data = lzma.compress(noise + bytes(3 << 20), preset=0) + lzma.compress(VALID, preset=0)
    assert places(data) == [(len(noise) + (3 << 20),)]


def test_json_cuts_a_long_member_name(cli):
    Path("a.zip").write_bytes(zipped({"x" * 50_000: INVALID}))
    text = cli("--scan", "--format=json", "a.zip").out
    assert json.loads(text)["files"][0]["embedding"]["members"] == ["x" * 1024 + "..."]
    assert len(text) < 10_000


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


def hiding_an_entry():
    archive = bytearray(zipped({"a": b"a", "b": OBJECT}))
    # The first entry's comment covers the second.
    struct.pack_into("<H", archive, archive.index(b"PK\1\2") + 32, 47)
    return bytes(archive)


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
        (hiding_an_entry(), "declares 2 entries, but lists 1"),
        (lzma.compress(b"a") + b"\xfe" + lzma.compress(OBJECT)[1:], "cannot unpack"),
        (bz2.compress(b"a") + b"A" + bz2.compress(OBJECT)[1:], "cannot unpack"),
        (lzma.compress(OBJECT)[:-9], "cut short"),
        (tar_member("a", b"a"), "cut short"),
        (tar_member("a") + tar_member("b", size=-512) + bytes(1024), "negative size"),
        (with_pax(b"14 size=-1536\n"), "negative size"),
        (with_pax(b"1" * 60_000), "larger than 16 KiB"),
        (with_pax(b"x" * 60_000, tarfile.GNUTYPE_LONGNAME), "larger than 16 KiB"),
        (with_pax(b"9008 a=" + b"1" * 9000 + b"\n"), "byte 0 is damaged"),
        (with_pax(b"2 " * 4000 + b"a=\n"), "byte 0 is damaged"),
        (with_pax(b"".join(b"8 %03d=a\n" % n for n in range(99)), b"g"), "global pax records"),
        (b"\x28\xb5\x2f\xfd" + bytes(20), "Zstandard"),
        (b"7z\xbc\xaf\x27\x1c" + bytes(20), "7z"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"BC\xc0\xde" + bytes(20), "-flto"),
        (b"\x7fELF" + bytes(12) + b"\1\0\0__gnu_lto_slim\0", "-flto"),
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


@pytest.mark.parametrize(
    ("pattern", "status"),
    [
        *((it, 0) for it in ("old", "*.tar", "a.zip/lib/old", "a.zip/**/x.tar", "[bc].*")),
        *((it, 2) for it in ("b.spv", "lib/old", "a.zip/old")),
    ],
)
def test_an_archive_is_a_folder_to_exclude(pattern, status, cli):
    inner = tarred({"b.spv": INVALID, "c.gz": gzip.compress(VALID)[:-9]})
    Path("a.zip").write_bytes(zipped({"lib/a.spv": VALID, "lib/old/x.tar": inner}))
    assert cli("--scan", "a.zip", "--exclude", pattern).status == status


@pytest.mark.parametrize("name", ["../gen/b.spv", "/gen/b.spv", "x" * 1024 + "/old"])
def test_no_name_gets_a_member_excluded_by_mistake(name, cli):
    Path("a.tar").write_bytes(tarred({name: INVALID}))
    assert cli("--scan", "a.tar", "--exclude", "./gen", "--exclude", "old").status == 1


def test_a_baseline_keeps_the_entries_of_an_excluded_member(cli):
    Path("a.zip").write_bytes(zipped({"a.spv": VALID, "b.spv": INVALID}))
    cli("--scan", "a.zip", "--write-baseline", "known.json")
    before = Path("known.json").read_text()
    assert INVALID_RULE in before
    for flag in ("--baseline", "--write-baseline"):
        run = cli("--scan", "a.zip", "--exclude", "b.spv", flag, "known.json")
        assert (run.status, "stale" in run.err) == (0, False)
    assert Path("known.json").read_text() == before

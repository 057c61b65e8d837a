import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spvcheck

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)

NARROW_FLOATS = [
    "Float 16",
    "Float 16 BFloat16KHR",
    "Float 8 Float8E4M3EXT",
    "Float 8 Float8E5M2EXT",
    "Float 8 Float8UnsignedE8M0EXT",
    "Float 8 MXInt8EXT",
    "Float 6 Float6E2M3EXT",
    "Float 6 Float6E3M2EXT",
    "Float 4 Float4E2M1EXT",
]


def constants(type_, literals):
    lines = (f"%c{index} = OpConstant %t {literal}" for index, literal in enumerate(literals))
    return spvcheck.assemble("\n".join([f"%t = OpType{type_}", *lines]))


def bits_of(type_, literal):
    size = 8 if int(type_.split()[1]) > 32 else 4
    return int.from_bytes(constants(type_, [literal])[-size:], "little")


def literal_of(type_, immediates):
    return spvcheck.disassemble(constants(type_, [immediates])).split()[-1]


@pytest.mark.parametrize(
    ("type_", "literal", "bits"),
    [
        ("Int 32 0", "4294967295", 0xFFFFFFFF),
        ("Int 32 0", "010", 8),
        ("Int 16 0", "0XFFFF", 0xFFFF),
        ("Int 16 1", "0x8000", 0xFFFF8000),
        ("Int 8 1", "-128", 0xFFFFFF80),
        ("Int 48 1", "-1", 2**64 - 1),
        ("Int 64 1", "-9223372036854775808", 2**63),
        ("Float 32", "-0", 0x80000000),
        ("Float 32", "+.5e1", 0x40A00000),
        ("Float 32", "1e-60", 0),
        ("Float 32", "0x1p+128", 0x7F800000),
        ("Float 32", "-0x1.8p+128", 0xFFC00000),
        ("Float 32", "0x1.fffffffp0", 0x3FFFFFFF),
        ("Float 32", "0x1p99999999999999999999999", 0x7F800000),
        ("Float 32", "0x100000000000000000p-68", 0x3F800000),
        ("Float 64", "0x1p-1074", 1),
        ("Float 16", "1.0999", 0x3C66),
        ("Float 16", "65535", 0x7BFF),
        ("Float 16 BFloat16KHR", "1.99", 0x3FFE),
        ("Float 8 Float8E4M3EXT", "256", 0x78),
        ("Float 8 Float8E4M3EXT", "448", 0x7E),
        ("Float 8 Float8E5M2EXT", "1e-40", 0),
        ("Float 6 Float6E2M3EXT", "0x1p-1", 4),
        ("Float 6 Float6E3M2EXT", "-28", 0x3F),
        ("Float 4 Float4E2M1EXT", "4", 6),
        ("Float 8 Float8UnsignedE8M0EXT", "0.25", 125),
        ("Float 8 MXInt8EXT", "-1.5", 0xA0),
    ],
)
def test_literal_bits(type_, literal, bits):
    assert bits_of(type_, literal) == bits


@pytest.mark.parametrize(
    ("type_", "literals"),
    [
        ("Int 32 0", "-0 4294967296 08 0x 1.0 1u 99999999999999999999999"),
        ("Int 16 1", "32768 -32769 0x10000 +0xffff"),
        ("Int 65 0", "0"),
        ("Float 32", "inf nan . 1e 1.5f --1 1e39 0x1 0x1p 0x1P0 0x1.2.3p0"),
        ("Float 64", "1e309"),
        ("Float 16", "65536"),
        ("Float 24", "0"),
        ("Float 8 Float8E4M3EXT", "449"),
        ("Float 4 Float4E2M1EXT", "6.5"),
        ("Float 8 Float8UnsignedE8M0EXT", "0 -1 3 0x1p-128 0x1p129"),
        ("Float 8 MXInt8EXT", "2 0.3 0x1p-7 0x1p70"),
    ],
)
def test_refused_literals(type_, literals):
    for literal in literals.split():
        with pytest.raises(spvcheck.AssemblyError):
            bits_of(type_, literal)


@pytest.mark.parametrize(
    ("type_", "immediates", "literal"),
    [
        ("Int 16 1", "!0xffffffff", "-1"),
        ("Int 64 0", "!0 !1", "4294967296"),
        ("Float 32", "!0x7f800000", "0x1p+128"),
        ("Float 32", "!1", "0x1p-149"),
        ("Float 16", "!0x8000", "-0x0p+0"),
        ("Float 8 MXInt8EXT", "!0xee", "-0x1.2p-2"),
        ("Float 24", "!5", "!0x00000005"),
    ],
)
def test_literal_text(type_, immediates, literal):
    assert literal_of(type_, immediates) == literal


@pytest.mark.parametrize("type_", NARROW_FLOATS)
def test_every_narrow_float_survives(type_):
    module = constants(type_, (f"!{bits}" for bits in range(2 ** int(type_.split()[1]))))
    assert spvcheck.assemble(spvcheck.disassemble(module, raw_ids=True)) == module


@seeded
@given(st.integers(0, 511), st.integers(0, 2**23 - 1))
def test_single_precision_survives(sign_and_exponent, fraction):
    bits = sign_and_exponent << 23 | fraction
    assert bits_of("Float 32", literal_of("Float 32", f"!{bits}")) == bits


@seeded
@given(st.integers(0, 4095) | st.just(2047), st.integers(0, 2**52 - 1))
def test_double_precision_survives(sign_and_exponent, fraction):
    bits = sign_and_exponent << 52 | fraction
    assert bits_of("Float 64", literal_of("Float 64", f"!{bits % 2**32} !{bits >> 32}")) == bits


@seeded
@given(st.floats(allow_nan=False, allow_infinity=False, allow_subnormal=False))
def test_doubles_agree_with_python(value):
    (bits,) = struct.unpack("<Q", struct.pack("<d", value))
    assert bits_of("Float 64", value.hex()) == bits_of("Float 64", repr(value)) == bits
    assert literal_of("Float 64", repr(value)) == f"{value:.17g}"


@seeded
@given(st.floats(width=32, allow_nan=False, allow_infinity=False, allow_subnormal=False))
def test_singles_agree_with_python(value):
    assert literal_of("Float 32", value.hex()) == f"{value:.9g}"


@pytest.mark.parametrize(("width", "code", "precision"), [(32, "f", 9), (64, "d", 17)])
def test_decimals_of_every_magnitude_are_rounded_as_c_does(width, code, precision):
    # Among them are ties, and numbers that round up to the next power of ten.
    values = [digits * 10.0**power for digits in (1, 1 - 2**-53, 3.3) for power in range(-30, 30)]
    values += [odd * 2.0**power for odd in (1, 3, 8388609) for power in range(-100, 70)]
    values = [struct.unpack(code, struct.pack(code, value))[0] for value in values]
    constants = "".join(f"%c = OpConstant %t {value.hex()}\n" for value in values)
    text = spvcheck.disassemble(spvcheck.assemble(f"%t = OpTypeFloat {width}\n{constants}"))
    written = [line.split()[-1] for line in text.splitlines() if "OpConstant" in line]
    assert written == [f"{value:.{precision}g}" for value in values]

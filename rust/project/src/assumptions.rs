//! What `assume` takes. Its one form is a list of `NAME=VALUES`, such as `count=1,2,8..64`.

use spvcheck_engine::{Assumption, Number, SUBGROUP_SIZE, WORKGROUP_ID, WORKGROUP_SIZE};

use crate::value::{Error, Value};

/// Values and ranges, for one name.
pub const MOST_ASSUMED: usize = 4096;

/// From a table, or from one or more `NAME=VALUES`.
pub(crate) fn checked(given: &Value) -> Result<Value, Error> {
    let texts = match given {
        Value::Table(pairs) => from_table("", pairs)?,
        _ => given
            .texts("assume", "NAME=VALUES")
            .map_err(|_| Error::Type(format!("assume must map names or positions to values, and cannot be {given}")))?,
    };
    texts.iter().map(|text| Ok(Value::Text(written(&parse(text)?).into()))).collect()
}

/// TOML reads the dotted key `size.x` as a table in a table.
fn from_table(prefix: &str, pairs: &[(Value, Value)]) -> Result<Vec<String>, Error> {
    let mut texts = Vec::new();
    for (key, value) in pairs {
        let name = match key {
            Value::Integer(position @ 0..) => format!("{prefix}{position}"),
            Value::Text(name) if !name.as_encoded_bytes().contains(&b'=') => format!("{prefix}{}", name.display()),
            _ => return Err(Error::Type(format!("a key of assume must be a name or a position, not {key}"))),
        };
        let text = |item: &Value| match item {
            Value::Boolean(_) | Value::Integer(_) | Value::Float(_) => Ok(item.to_string()),
            _ => item.text().ok_or_else(|| Error::Type(format!("the assumed '{name}' must be a number, not {item}"))),
        };
        match value {
            Value::Table(inner) if !inner.is_empty() => texts.extend(from_table(&format!("{name}."), inner)?),
            _ => texts
                .push(format!("{name}={}", value.items().iter().map(text).collect::<Result<Vec<_>, _>>()?.join(","))),
        }
    }
    Ok(texts)
}

pub(crate) fn parse(text: &str) -> Result<Assumption, Error> {
    let pair = text.split_once('=').map(|(name, values)| (name.trim(), values));
    let Some((name, values)) = pair.filter(|(name, _)| !name.is_empty() && !name.contains(char::is_control)) else {
        let examples = "such as count=128, count=1,2,4 or count=1..64";
        return Err(Error::Value(format!("an assumption must be NAME=VALUES, {examples}, not '{text}'")));
    };
    let values = ranges(values).and_then(|ranges| check_dispatch(name, &ranges).map(|()| ranges));
    let values = values.map_err(|problem| Error::Value(format!("the assumed '{name}' {problem}")))?;
    Ok(Assumption { name: name.into(), values })
}

fn ranges(text: &str) -> Result<Vec<(Number, Number)>, String> {
    if text.trim().is_empty() {
        return Err("has no value".into());
    }
    if text.split(',').nth(MOST_ASSUMED).is_some() {
        return Err(format!("has more than {MOST_ASSUMED} values; give a range with no step"));
    }
    let range = |item: &str| {
        let (least, most) = item.split_once("..").unwrap_or((item, item));
        let expected = || format!("must be a finite or signed 64-bit number, a Boolean, or LEAST..MOST, not '{item}'");
        let (least, most) = number(least).zip(number(most)).ok_or_else(expected)?;
        let is_empty = match (least, most) {
            (Number::Int(least), Number::Int(most)) => least > most,
            _ => real(least) > real(most),
        };
        if is_empty { Err(format!("has the empty range {item}")) } else { Ok((least, most)) }
    };
    text.split(',').map(str::trim).map(range).collect()
}

/// A whole number is an integer however it is written, and a Boolean is 0 or 1.
fn number(text: &str) -> Option<Number> {
    let text = text.trim().to_ascii_lowercase();
    let (sign, digits) = text.split_at(text.starts_with(['+', '-']).into());
    let integer = |digits: &str, radix| i64::from_str_radix(&format!("{sign}{digits}"), radix).ok().map(Number::Int);
    match digits.split_at_checked(2) {
        _ if text == "true" || text == "false" => Some(Number::Int((text == "true").into())),
        Some(("0x", digits)) => integer(digits, 16),
        Some(("0o", digits)) => integer(digits, 8),
        Some(("0b", digits)) => integer(digits, 2),
        _ if digits.bytes().all(|digit| digit.is_ascii_digit()) => integer(digits, 10),
        _ => text.parse().ok().filter(|value: &f64| value.is_finite()).map(|value| {
            if value.fract() == 0.0 && value.abs() < i64::MAX as f64 {
                Number::Int(value as i64)
            } else {
                Number::Float(value)
            }
        }),
    }
}

fn real(number: Number) -> f64 {
    match number {
        Number::Int(value) => value as f64,
        Number::Float(value) => value,
    }
}

/// The sizes and ids of a dispatch have the same bounds in every module.
fn check_dispatch(name: &str, ranges: &[(Number, Number)]) -> Result<(), String> {
    const MOST: i64 = u32::MAX as i64;
    let (is_possible, expected): (fn(i64, i64) -> bool, _) = match name.split('.').next() {
        Some(WORKGROUP_SIZE) => (|least, most| least >= 1 && most <= MOST, "a 32-bit integer of at least 1"),
        Some(WORKGROUP_ID) => (|least, most| least >= 0 && most <= MOST, "an unsigned 32-bit integer"),
        Some(SUBGROUP_SIZE) => {
            (|least, most| (0..8).any(|power| (least..=most).contains(&(1 << power))), "a power of two up to 128")
        }
        _ => return Ok(()),
    };
    let fits = |range: &&_| matches!(**range, (Number::Int(least), Number::Int(most)) if is_possible(least, most));
    match ranges.iter().find(|range| !fits(range)) {
        Some(range) => Err(format!("must be {expected}, not {}", written_range(range))),
        None => Ok(()),
    }
}

fn written(Assumption { name, values }: &Assumption) -> String {
    format!("{name}={}", values.iter().map(written_range).collect::<Vec<_>>().join(","))
}

fn written_range(&(least, most): &(Number, Number)) -> String {
    let text = |number| match number {
        Number::Int(value) => value.to_string(),
        Number::Float(value) => format!("{value:?}"),
    };
    if least == most { text(least) } else { format!("{}..{}", text(least), text(most)) }
}

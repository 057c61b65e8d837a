//! Computations whose operands leave the result undefined: always, by the evaluator, or in a trial run.

use foldhash::HashSet;
use spvcheck_module::constants::{Computation, Operation as O, Scalar, Undefined};
use spvcheck_module::flow::{Path, Possible};
use spvcheck_trials::{Event, Source};

use crate::prelude::*;

rules! {
    lint DIVISION = "lint/undefined-division", "SPIR-V 3.3.13",
        "An integer division or any remainder has a divisor of zero, or divides the least integer by -1. A float \
         division by zero is a common way to write infinity, and is left alone.";
    lint REMAINDER = "lint/undefined-remainder", "Vulkan, Precision and Operation of SPIR-V Instructions",
        "An operand of an integer remainder is negative, and the device need not have maintenance8.";
    lint SHIFT = "lint/undefined-shift", "SPIR-V 3.3.14",
        "A shift is by at least the width of its operand, or a bit field ends past it.";
    lint CONVERSION = "lint/undefined-conversion", "SPIR-V OpConvertFToU, OpConvertFToS",
        "A float is converted to an integer type that cannot hold it.";
    lint BOUNDS = "lint/undefined-bounds", "GLSL.std.450; OpenCL.std",
        "A clamp's lower bound is above its upper bound, or a smoothstep's first edge is not below its second.";
    lint DOMAIN = "lint/undefined-domain", "GLSL.std.450; Vulkan, Precision and Operation of SPIR-V Instructions",
        "A power, root, logarithm or inverse trigonometric function is given a number outside its domain.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(RULES, check_module)], ..Topic::of(RULES) };

/// An instruction with operands for which it has no result. Those that are not known are `None`.
#[derive(Clone, Copy)]
struct Fault<'m> {
    inst: Inst<'m>,
    computation: Computation,
    reason: Undefined,
    operands: [Option<u64>; 4],
}

fn check_module(cx: &Cx<'_>) {
    let mut reported = HashSet::default();
    for fault in cx.code().filter_map(|inst| constant_fault(cx, inst)) {
        reported.insert(fault.inst.offset);
        let (rule, text, remedy) = fault.describe();
        let text = text.as_str();
        report!(cx, *rule, fault.inst, "{text}").arg(fault.culprit()).help(remedy);
    }
    for witness in cx.witnesses() {
        if let Event::UndefinedValue { source, .. } = &witness.event
            && let Source::Operands { offset, invocation, reason, operands, .. } = *source
            && let Some(computation) = Computation::of(cx, cx.inst_at(offset))
            && reported.insert(offset)
        {
            let fault = Fault { inst: cx.inst_at(offset), computation, reason, operands };
            let (rule, text, remedy) = fault.describe();
            cx.report_undefined(rule, fault.inst, invocation, &text, witness)
                .arg(fault.culprit())
                .witness(witness, remedy);
        }
    }
}

fn constant_fault<'m>(cx: &Cx<'_>, inst: Inst<'m>) -> Option<Fault<'m>> {
    // Most operations have a result for any operands, and then their types need no look.
    O::of(cx, inst).filter(|operation| !operation.restricted_operands().is_empty())?;
    let mut computation = Computation::of(cx, inst)?;
    if !cx.defines_negative_remainders() {
        computation.operation = computation.operation.without_negative_remainders();
    }
    let restricted = computation.operation.restricted_operands();
    let in_component = |path: Path| {
        let values: [Possible; 4] = std::array::from_fn(|arg| match restricted.contains(&arg) {
            true => {
                cx.possible_values(inst.id(arg), if cx.arg_type(inst, arg).is_vector() { path.steps() } else { &[] })
            }
            false => Possible::default(),
        });
        computation.always_undefined(values.each_ref().map(Possible::values))
    };
    let (reason, operands) = cx.components(cx.result_type(inst)).find_map(in_component)?;
    cx.can_execute(inst).then_some(Fault { inst, computation, reason, operands })
}

impl Fault<'_> {
    /// The operand to mark.
    fn culprit(self) -> usize {
        match self.reason {
            Undefined::DivisionByZero | Undefined::DivisionOverflow => 1,
            Undefined::NegativeRemainder => {
                usize::from(self.operands[0].is_none_or(|bits| self.computation.source.signed(bits) >= 0))
            }
            _ => self.computation.operation.restricted_operands().start,
        }
    }

    /// An operand, as its author would write it.
    fn number(self, arg: usize) -> String {
        let Computation { operation, source, .. } = self.computation;
        let Some(bits) = self.operands[arg] else { return "x".into() };
        match source.float(bits) {
            Some(number) if source.width <= 32 => format!("{:?}", number as f32),
            Some(number) => format!("{number:?}"),
            None if matches!(operation, O::SRem | O::SMod | O::NonNegativeMod | O::SClamp) => {
                source.signed(bits).to_string()
            }
            None => bits.to_string(),
        }
    }

    /// Its rule, its message and the remedy.
    fn describe(self) -> (&'static Rule, String, String) {
        let Computation { operation, source: Scalar { width, .. }, result } = self.computation;
        let (first, next) = (self.number(self.culprit()), self.number(self.culprit() + 1));
        let (rule, text, remedy) = match self.reason {
            Undefined::DivisionByZero => {
                let what = if matches!(operation, O::UDiv | O::SDiv) { "division" } else { "remainder" };
                (&DIVISION, format!("the divisor of this {what} is zero"), "test the divisor first")
            }
            Undefined::DivisionOverflow => {
                (&DIVISION, "the least integer is divided by -1".into(), "divide in a wider type")
            }
            Undefined::NegativeRemainder => (
                &REMAINDER,
                format!("an operand of this remainder is {first}, and a negative one needs maintenance8"),
                "keep both operands from being negative, or mask the bits for a power of two",
            ),
            Undefined::ShiftTooFar => {
                let text = format!("a {width}-bit integer is shifted by {first}");
                return (&SHIFT, text, format!("keep the shift from 0 to {}", width - 1));
            }
            Undefined::BitFieldOutside => {
                let text = format!("a field of {next} bits from bit {first} does not fit a {width}-bit integer");
                return (&SHIFT, text, format!("keep the sum of offset and count from 0 to {width}"));
            }
            Undefined::ConversionOutOfRange => {
                let kind = if operation == O::ConvertFToU { "an unsigned" } else { "a signed" };
                let text = format!("{first} is converted to {kind} {}-bit integer, which cannot hold it", result.width);
                (&CONVERSION, text, "clamp the number to the integer's range first")
            }
            Undefined::ReversedBounds if operation == O::SmoothStep => (
                &BOUNDS,
                format!("the first edge of smoothstep, {first}, is not below the second, {next}"),
                "put the lower edge first; 1.0 - smoothstep(low, high, x) is the falling curve",
            ),
            Undefined::ReversedBounds => (
                &BOUNDS,
                format!("the lower bound of clamp, {first}, is above the upper bound, {next}"),
                "the order is clamp(x, lower, upper)",
            ),
            Undefined::OutsideDomain => {
                let arguments: Vec<_> = operation.restricted_operands().map(|arg| self.number(arg)).collect();
                let name = if operation == O::Atan2 { "atan".into() } else { format!("{operation:?}").to_lowercase() };
                let text = format!("{name}({}) has no defined result", arguments.join(", "));
                (&DOMAIN, text, "keep the argument in the function's domain, with abs, max or clamp")
            }
        };
        (rule, text, remedy.into())
    }
}

//! Checks results and operands against patterns, one at a time or as a whole signature, and reports mismatches.

use spvcheck_grammar::Op;

use super::Cx;
use super::pattern::{Demands, Pattern, RESULT};
use crate::Rule;
use crate::findings::{Checked, Finding};
use crate::rule::{Declared, Guard};
use spvcheck_module::{Inst, Traits, Ty};

/// The types of an instruction's result and first arguments. Absent arguments, and those not listed, are not checked.
pub struct Signature {
    result: Pattern,
    arguments: &'static [Pattern],
}

/// For an instruction without a result, `result` is not looked at.
pub const fn sig(result: Pattern, arguments: &'static [Pattern]) -> Signature {
    Signature { result, arguments }
}

/// Signatures by opcode, and the rules that a wrong result type and a wrong operand break.
pub struct Signatures {
    pub result: &'static Rule,
    pub operand: &'static Rule,
    pub table: &'static [(&'static [Op], Signature)],
}

impl Signature {
    /// The traits within which one type can be that of the result and of every argument.
    pub fn uniform_traits(&self) -> Traits {
        self.arguments.iter().fold(self.result.uniform_traits(), |all, pattern| all & pattern.uniform_traits())
    }

    /// Reports the result type, or else the first wrong operand: the others are usually wrong for the same reason.
    #[inline]
    pub fn check(&self, cx: &Cx<'_>, inst: Inst<'_>, result_rule: &'static Rule, operand_rule: &'static Rule) {
        let result = cx.result_type(inst);
        if result.exists()
            && !cx.fits(inst, RESULT, result, &self.result)
            && cx.mismatch(inst, RESULT, &self.result, result_rule).poisons().is_recorded()
        {
            return;
        }
        for ((index, id), pattern) in inst.ids_from(0).zip(self.arguments) {
            if !cx.fits(inst, index as u8, cx.type_of(id), pattern) {
                cx.mismatch(inst, index as u8, pattern, operand_rule);
                return;
            }
        }
    }
}

impl Cx<'_> {
    /// Reports argument `index` unless it fits `pattern` or is absent.
    #[inline(always)]
    pub fn expect<R: Declared>(
        &self,
        inst: Inst<'_>,
        index: usize,
        pattern: Pattern,
        rule: &'static R,
    ) -> Finding<'_, R> {
        if index >= inst.arg_count() || self.arg_fits(inst, index, pattern) {
            return Finding::NONE;
        }
        self.mismatch(inst, index as u8, &pattern, rule)
    }

    /// Like `expect`, but a mismatch that `is_case` of the rule's `Leniency::case` is a warning.
    pub fn expect_case(&self, inst: Inst<'_>, index: usize, pattern: Pattern, rule: &'static Rule, is_case: bool) {
        if !self.arg_fits(inst, index, pattern) {
            let message = self.describe_mismatch(inst, index as u8, &pattern);
            self.report_case(rule, is_case, inst, &message).arg(index).definition(self, inst.id(index));
        }
    }

    /// Reports the result type, and poisons the result, unless it fits `pattern`.
    #[inline(always)]
    pub fn expect_result<R: Declared>(&self, inst: Inst<'_>, pattern: Pattern, rule: &'static R) -> Finding<'_, R> {
        if self.fits(inst, RESULT, self.result_type(inst), &pattern) {
            return Finding::NONE;
        }
        self.mismatch(inst, RESULT, &pattern, rule).poisons()
    }

    /// The type of argument `index`, for checks that make no sense unless it fits `pattern`.
    #[inline(always)]
    pub fn require(&self, inst: Inst<'_>, index: usize, pattern: Pattern, rule: &'static Guard) -> Checked<Ty<'_>> {
        let ty = self.arg_type(inst, index);
        if self.fits(inst, index as u8, ty, &pattern) {
            Ok(ty)
        } else {
            self.mismatch(inst, index as u8, &pattern, rule).stop()
        }
    }

    /// The result type, for checks that make no sense unless it fits `pattern`.
    #[inline(always)]
    pub fn require_result(&self, inst: Inst<'_>, pattern: Pattern, rule: &'static Guard) -> Checked<Ty<'_>> {
        let ty = self.result_type(inst);
        if self.fits(inst, RESULT, ty, &pattern) { Ok(ty) } else { self.mismatch(inst, RESULT, &pattern, rule).stop() }
    }

    #[inline(always)]
    pub fn arg_fits(&self, inst: Inst<'_>, index: usize, pattern: Pattern) -> bool {
        self.fits(inst, index as u8, self.arg_type(inst, index), &pattern)
    }

    #[inline(always)]
    fn type_in(&self, inst: Inst<'_>, slot: u8) -> Ty<'_> {
        if slot == RESULT { self.result_type(inst) } else { self.arg_type(inst, slot.into()) }
    }

    #[inline(always)]
    fn fits(&self, inst: Inst<'_>, slot: u8, ty: Ty<'_>, pattern: &Pattern) -> bool {
        if pattern.demands.is_empty() {
            pattern.allowed.contains(ty.traits())
        } else {
            self.meets_demands(inst, slot, ty, pattern)
        }
    }

    /// It is inlined, as most of it falls away for a constant pattern.
    #[inline(always)]
    fn meets_demands(&self, inst: Inst<'_>, slot: u8, mut ty: Ty<'_>, pattern: &Pattern) -> bool {
        if pattern.demands.contains(Demands::BEHIND_POINTER) {
            if ty.is_untyped_pointer() {
                return true;
            }
            ty = ty.pointee();
        }
        pattern.matches(ty)
            && (!pattern.demands.intersects(Demands::RELATIONS)
                || pattern.relations_hold(ty, self.type_in(inst, pattern.anchor)))
            && (!pattern.demands.contains(Demands::CONSTANT) || self.is_constant(inst.id(slot.into())))
    }

    #[cold]
    #[inline(never)]
    fn mismatch<R: Declared>(&self, inst: Inst<'_>, slot: u8, pattern: &Pattern, rule: &'static R) -> Finding<'_, R> {
        let finding = report!(self, *rule, inst, "{}", self.describe_mismatch(inst, slot, pattern));
        if slot == RESULT {
            return finding.result_type();
        }
        let id = inst.id(slot.into());
        finding.arg(slot.into()).related(self.def(id), format_args!("{id} is defined here"))
    }

    #[inline(never)]
    fn describe_mismatch(&self, inst: Inst<'_>, slot: u8, pattern: &Pattern) -> String {
        const RELATIONS: [(Demands, &str); 3] = [
            (Demands::SAME_LANES, "as many components as"),
            (Demands::SAME_WIDTH, "the same width as"),
            (Demands::SAME_SCALAR, "the same component type as"),
        ];
        let name = |slot: u8| match inst.arg_name(slot.into()) {
            _ if slot == RESULT => "the Result Type".to_owned(),
            name if name.to_ascii_lowercase().contains("operand") => name.to_owned(),
            name => format!("operand {name}"),
        };
        let (ty, other, demands) = (self.type_in(inst, slot), self.type_in(inst, pattern.anchor), pattern.demands);
        let anchor = name(pattern.anchor);
        let mut wanted =
            if demands.contains(Demands::SAME_TYPE) { format!("{other}, like {anchor}") } else { pattern.to_string() };
        let relations: Vec<_> =
            RELATIONS.iter().filter(|(relation, _)| demands.contains(*relation)).map(|(_, words)| *words).collect();
        if !relations.is_empty() {
            wanted = format!("{wanted} with {} {anchor} ({other})", relations.join(" and "));
        }
        if demands.contains(Demands::BEHIND_POINTER) {
            wanted = format!("a pointer to {wanted}");
        }
        let id = inst.id(slot.into());
        let found = match () {
            () if slot == RESULT => format!("it is {ty}"),
            () if !ty.exists() => format!("{id} is not a value"),
            () if demands.contains(Demands::CONSTANT) && !self.is_constant(id) => {
                return format!("{} of {inst} must be a constant, but {id} comes from {}", name(slot), self.op_of(id));
            }
            () => format!("{id} is {ty}"),
        };
        format!("{} of {inst} must be {wanted}, but {found}", name(slot))
    }
}

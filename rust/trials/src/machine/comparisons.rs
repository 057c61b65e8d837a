//! Notes what parameters and the workgroup's id are compared with, which tells the search what else to try.

use spvcheck_module::constants::{Operation as O, Scalar};

use super::{Lane, Machine};
use crate::program::{Memory, Place, Pointer, Position, Register, Storage};
use crate::value::{Sources, Value};

/// How far a value that rests on a parameter was from what it was compared with.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    /// The same in each run.
    pub id: usize,
    pub sources: Sources,
    /// That of the difference.
    pub symbol: u32,
    /// For the first, the middle and the last active invocation.
    pub differences: [i64; 3],
    pub is_equality: bool,
    /// Where it is a test of some bits, these.
    pub mask: Option<u64>,
}

impl Machine<'_> {
    #[cold]
    pub(super) fn compare(&mut self, operation: O, [a, b, c, _]: [Register; 4], scalar: Scalar) {
        let id = self.step as usize;
        self.is_compared[id] = true;
        match operation {
            O::UClamp | O::SClamp => self.note_comparison(id, [a, c], scalar, None, false),
            O::IEqual | O::INotEqual => self.note_comparison(id, [a, b], scalar, None, true),
            O::BitwiseAnd => {
                let mask = self.registers.get(b, self.active[0]);
                self.note_comparison(id, [a, b], scalar, Some(mask.bits), false);
            }
            O::ULessThan
            | O::ULessThanEqual
            | O::UGreaterThan
            | O::UGreaterThanEqual
            | O::UMin
            | O::UMax
            | O::SLessThan
            | O::SLessThanEqual
            | O::SGreaterThan
            | O::SGreaterThanEqual
            | O::SMin
            | O::SMax => {
                self.note_comparison(id, [a, b], scalar, None, false);
            }
            _ => {}
        }
    }

    fn note_comparison(
        &mut self,
        id: usize,
        registers: [Register; 2],
        scalar: Scalar,
        mask: Option<u64>,
        is_equality: bool,
    ) {
        let pairs = self.sampled_lanes().map(|lane| registers.map(|register| self.registers.get(register, lane)));
        let [a, b] = pairs[2];
        let (sources, symbol) = (a.sources | b.sources, a.symbol.wrapping_sub(b.symbol));
        if scalar != Scalar::BOOL
            && !sources.is_empty()
            && (Sources::PARAMETERS | Sources::WORKGROUP_ID).contains(sources)
        {
            let differences = pairs.map(|[a, b]| scalar.signed(a.bits.wrapping_sub(b.bits)));
            self.comparisons.push(Comparison { id, sources, symbol, differences, is_equality, mask });
        }
    }

    /// An address in shared memory that moves with the workgroup's id is compared with the end of its variable.
    #[inline]
    pub(super) fn compare_with_end(&mut self, place: Place) {
        let id = self.step as usize;
        if std::mem::replace(&mut self.is_compared[id], true) {
            return;
        }
        let pointers = self.sampled_lanes().map(|lane| self.registers.get(place.pointer, lane));
        let (object, sources) = (self.object_of(pointers[2]), pointers[2].sources);
        let is_bounded = object.storage == Storage::Shared(Memory::Workgroup) && object.size != 0;
        if is_bounded && !sources.is_empty() && Sources::WORKGROUP_ID.contains(sources) {
            let differences = pointers.map(|it| Pointer(it.bits).offset().wrapping_sub_unsigned(object.size));
            self.comparisons.push(Comparison { id, sources, symbol: 0, differences, is_equality: false, mask: None });
        }
    }

    fn sampled_lanes(&self) -> [Lane; 3] {
        [0, self.active.len() / 2, self.active.len() - 1].map(|index| self.active[index])
    }

    /// A switch compares its selector with each literal. The condition of a branch can be a parameter itself.
    #[inline]
    pub(super) fn compare_cases(&mut self, block: Position, selector: Register, cases: &[(u64, Position)]) {
        const MOST_CASES: usize = 16;
        let id = self.program.steps.len() + block as usize;
        let Value { bits, symbol, sources } = self.registers.get(selector, self.active[0]);
        if !std::mem::replace(&mut self.is_compared[id], true) && symbol != 0 && Sources::PARAMETERS.contains(sources) {
            self.comparisons.extend(cases.iter().take(MOST_CASES).map(|(literal, _)| {
                let differences = [bits.wrapping_sub(*literal) as i64; 3];
                Comparison { id, sources, symbol, differences, is_equality: true, mask: None }
            }));
        }
    }
}

//! What Input variables hold in each invocation.

use spvcheck_grammar::{BuiltIn, Decoration, ExecutionMode};

use super::Certainty;
use super::facts::Fact;
use super::samples::{ALL, COUNT, FIRST_PAIR, FIRST_QUAD, Group, Lanes, Samples};
use crate::workgroup::WorkgroupSizes;
use crate::{EntryPoint, ExecutionModels, Id, Model};

const SUBGROUP: u64 = Group::Subgroup as u64;

/// How the invocations of an entry point are numbered.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    is_fragment: bool,
    /// The size of a workgroup or patch. Other stages have as many invocations as there are samples.
    size: [u64; 3],
    /// Whether the module itself fixes that size.
    is_fixed: bool,
}

impl Numbering {
    pub(super) fn of<'m>(model: &Model<'_>, entry: EntryPoint<'m>, sizes: WorkgroupSizes<'m>) -> Self {
        let count = |mode| [entry.mode(mode).map_or(1, |mode| mode.parameter(0).into()), 1, 1];
        let size = match entry.stage() {
            ExecutionModels::TESS_CONTROL => count(ExecutionMode::OutputVertices),
            ExecutionModels::GEOMETRY => count(ExecutionMode::Invocations),
            _ => sizes.of(entry).map_or(Self::default().size, |size| {
                // A width that is left to specialization usually has the default 1, and is never used so.
                let [x, y, z] = size.at_defaults().map(|side| side.unwrap_or(1));
                let is_open = [x, y, z] == [1; 3] && size.id(0).is_some_and(|id| model.is_spec_constant(id));
                if is_open { Self::default().size } else { [x, y, z] }
            }),
        };
        let is_fixed = entry.stage().intersects(ExecutionModels::TESS_CONTROL | ExecutionModels::GEOMETRY)
            || sizes.of(entry).is_some_and(|size| size.fixed().iter().all(Option::is_some));
        Self {
            is_fragment: entry.stage() == ExecutionModels::FRAGMENT,
            size: size.map(|side| side.clamp(1, 1 << 16)),
            is_fixed,
        }
    }

    /// For what two entry points share. The smaller group claims less.
    pub(super) fn or(self, other: Self) -> Self {
        let is_fixed = self.is_fixed && other.is_fixed && self.size == other.size;
        Self { is_fixed, ..std::cmp::min_by_key(self, other, |numbering| numbering.count()) }
    }

    fn count(self) -> u64 {
        self.size.iter().product()
    }

    /// The index of a sample invocation. Where there are too few, the last one repeats.
    fn index(self, lane: usize) -> u64 {
        let (lane, last) = (lane as u64, self.count() - 1);
        let run = if lane < SUBGROUP { 0 } else { last / SUBGROUP * SUBGROUP };
        (run + lane % SUBGROUP).min(last)
    }

    pub(super) fn elected(self) -> Samples {
        Samples::each(|lane| self.index(lane).is_multiple_of(SUBGROUP).into())
    }

    /// How a part of an Input variable varies.
    pub(super) fn input(self, model: &Model<'_>, variable: Id, path: &[u32]) -> Fact {
        let (own, ty) = (model.decorations(variable), model.variable_type(model.def(variable)));
        let member = ty.member_decorations(path.first().map_or(usize::MAX, |member| *member as usize));
        if let Some(built_in) = own.value(Decoration::BuiltIn).or(member.value(Decoration::BuiltIn)) {
            return self.built_in(BuiltIn(built_in), variable, path.last().map_or(0, |axis| *axis as usize));
        }
        let steady =
            [Decoration::Flat, Decoration::PerPrimitiveEXT, Decoration::PerVertexKHR, Decoration::ExplicitInterpAMD];
        let is_interpolated = self.is_fragment && !own.has_any(&steady) && !member.has_any(&steady);
        Fact::of_input(if is_interpolated { Certainty::Position } else { Certainty::Data }, variable)
    }

    fn built_in(self, built_in: BuiltIn, variable: Id, axis: usize) -> Fact {
        use BuiltIn as B;
        // An 8 by 8 tile, quad by quad.
        let pixel = |lane: usize| (lane >> axis & 1) + 2 * (lane >> (2 + 2 * axis) & 3);
        let samples = match built_in {
            B::LocalInvocationIndex | B::GlobalLinearId | B::InvocationId => Samples::each(|lane| self.index(lane)),
            B::LocalInvocationId | B::GlobalInvocationId if axis < 3 => {
                Samples::each(|lane| self.index(lane) / self.size[..axis].iter().product::<u64>() % self.size[axis])
            }
            B::SubgroupLocalInvocationId => Samples::each(|lane| self.index(lane) % SUBGROUP),
            B::SubgroupId => Samples::each(|lane| self.index(lane) / SUBGROUP),
            B::VertexIndex | B::VertexId => Samples::each(|lane| lane as u64),
            B::PrimitiveId => Samples::each(|lane| (lane / Group::Quad as usize) as u64),
            B::LaunchIdKHR if axis < 2 => Samples::each(|lane| pixel(lane) as u64),
            B::FragCoord if axis < 2 => Samples::each(|lane| (pixel(lane) as f32 + 0.5).to_bits().into()),
            B::FragCoord | B::PointCoord | B::TessCoord | B::BaryCoordKHR | B::BaryCoordNoPerspKHR => {
                return Fact::of_input(Certainty::Position, variable);
            }
            B::InstanceIndex | B::InstanceId | B::InstanceCustomIndexKHR | B::RayGeometryIndexKHR | B::SampleId => {
                return Fact::of_input(Certainty::Data, variable);
            }
            B::WorkgroupId | B::NumWorkgroups | B::WorkgroupSize | B::SubgroupSize | B::NumSubgroups => {
                return Fact::default();
            }
            _ => return Fact::opaque(),
        };
        // Only fragments vary smoothly: elsewhere the samples tell all that is certain.
        let certainty = if built_in == B::FragCoord { Certainty::Position } else { Certainty::Data };
        Fact::of_input(certainty, variable).numbered(samples, self.exact_lanes(built_in))
    }

    /// The samples of a built-in that hold whatever the device and the command.
    fn exact_lanes(self, built_in: BuiltIn) -> Lanes {
        match built_in {
            BuiltIn::SubgroupLocalInvocationId | BuiltIn::SubgroupId | BuiltIn::FragCoord => FIRST_QUAD,
            BuiltIn::VertexIndex | BuiltIn::VertexId | BuiltIn::LaunchIdKHR => FIRST_PAIR,
            _ if self.is_fixed && built_in != BuiltIn::PrimitiveId => ALL,
            _ => 0,
        }
    }
}

impl Default for Numbering {
    fn default() -> Self {
        Self { is_fragment: false, size: [COUNT as u64, 1, 1], is_fixed: false }
    }
}

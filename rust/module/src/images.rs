//! What each instruction that accesses texels does.

use spvcheck_grammar::Op;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    ImplicitSample,
    ExplicitSample,
    Gather,
    Fetch,
    Read,
    Write,
}

#[derive(Clone, Copy)]
pub struct Operation {
    pub action: Action,
    /// It has a depth reference, as argument 2.
    pub compares: bool,
    pub projects: bool,
    pub is_sparse: bool,
}

/// Declares `ACCESSES` and `Operation::of` from one list.
macro_rules! operations {
    ($($op:ident: $action:ident $($flag:ident)*;)*) => {
        pub const ACCESSES: &[Op] = &[$(Op::$op),*];

        impl Operation {
            #[inline]
            pub fn of(op: Op) -> Option<Self> {
                match op {
                    $(Op::$op => Some(Self { $($flag: true,)* ..Self::basic(Action::$action) }),)*
                    _ => None,
                }
            }
        }
    };
}

operations! {
    ImageSampleImplicitLod: ImplicitSample;
    ImageSampleExplicitLod: ExplicitSample;
    ImageSampleDrefImplicitLod: ImplicitSample compares;
    ImageSampleDrefExplicitLod: ExplicitSample compares;
    ImageSampleProjImplicitLod: ImplicitSample projects;
    ImageSampleProjExplicitLod: ExplicitSample projects;
    ImageSampleProjDrefImplicitLod: ImplicitSample projects compares;
    ImageSampleProjDrefExplicitLod: ExplicitSample projects compares;
    ImageGather: Gather;
    ImageDrefGather: Gather compares;
    ImageFetch: Fetch;
    ImageRead: Read;
    ImageWrite: Write;
    ImageSparseSampleImplicitLod: ImplicitSample is_sparse;
    ImageSparseSampleExplicitLod: ExplicitSample is_sparse;
    ImageSparseSampleDrefImplicitLod: ImplicitSample compares is_sparse;
    ImageSparseSampleDrefExplicitLod: ExplicitSample compares is_sparse;
    ImageSparseGather: Gather is_sparse;
    ImageSparseDrefGather: Gather compares is_sparse;
    ImageSparseFetch: Fetch is_sparse;
    ImageSparseRead: Read is_sparse;
}

impl Operation {
    const fn basic(action: Action) -> Self {
        Self { action, compares: false, projects: false, is_sparse: false }
    }

    #[inline]
    pub fn uses_sampler(self) -> bool {
        matches!(self.action, Action::ImplicitSample | Action::ExplicitSample | Action::Gather)
    }

    /// The argument that holds the Image Operands mask.
    #[inline]
    pub fn mask_arg(self) -> usize {
        2 + usize::from(self.compares || matches!(self.action, Action::Gather | Action::Write))
    }
}

/// QCOM's image processing.
pub const PROCESSING: &[Op] = &[
    Op::ImageSampleWeightedQCOM,
    Op::ImageBoxFilterQCOM,
    Op::ImageBlockMatchSSDQCOM,
    Op::ImageBlockMatchSADQCOM,
    Op::ImageBlockMatchWindowSSDQCOM,
    Op::ImageBlockMatchWindowSADQCOM,
    Op::ImageBlockMatchGatherSSDQCOM,
    Op::ImageBlockMatchGatherSADQCOM,
];

pub const BLOCK_MATCHES: &[Op] = PROCESSING.split_at(2).1;
pub const WINDOWS_AND_GATHERS: &[Op] = PROCESSING.split_at(4).1;

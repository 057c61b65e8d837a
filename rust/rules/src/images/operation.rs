//! What each instruction that accesses texels does.

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    ImplicitSample,
    ExplicitSample,
    Gather,
    Fetch,
    Read,
    Write,
}

#[derive(Clone, Copy)]
pub(super) struct Operation {
    pub(super) action: Action,
    /// It has a depth reference, as argument 2.
    pub(super) compares: bool,
    pub(super) projects: bool,
    pub(super) is_sparse: bool,
}

/// Declares `ACCESSES` and `Operation::of` from one list.
macro_rules! operations {
    ($($op:ident: $action:ident $($flag:ident)*;)*) => {
        pub(super) const ACCESSES: &[Op] = &[$(Op::$op),*];

        impl Operation {
            #[inline]
            pub(super) fn of(op: Op) -> Option<Self> {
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
    pub(super) fn uses_sampler(self) -> bool {
        matches!(self.action, Action::ImplicitSample | Action::ExplicitSample | Action::Gather)
    }

    /// The argument that holds the Image Operands mask.
    #[inline]
    pub(super) fn mask_arg(self) -> usize {
        2 + usize::from(self.compares || matches!(self.action, Action::Gather | Action::Write))
    }
}

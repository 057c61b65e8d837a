//! The words for how a value comes to be uninitialized.

use spvcheck_grammar::{Op, StorageClass};
use spvcheck_module::flow::Uninitialized;
use spvcheck_module::{Inst, Model};

/// The declaration, and the path from there.
pub fn notes_on<'m>(model: &Model<'m>, found: &Uninitialized) -> Vec<(Inst<'m>, &'static str)> {
    let declaration = model.def(found.id);
    let start =
        if declaration.op == Op::Undef { "the value starts here" } else { "it is declared here, without a value" };
    let route = found.route.iter().map(|offset| model.inst_at(*offset)).map(|inst| match inst.op {
        Op::Return | Op::ReturnValue => (inst, "this returns without writing it"),
        Op::EmitVertex | Op::EmitStreamVertex => (inst, "this leaves every output undefined"),
        _ => (inst, "this branch can lead past the write"),
    });
    // Compilers write a part of an output by loading all of it.
    let is_rewritten = found.is_only_copied && model.variable_storage(found.id) == Some(StorageClass::Output);
    let read = found.read.filter(|_| !is_rewritten).map(|offset| (model.inst_at(offset), "it is read here"));
    [(declaration, start)].into_iter().chain(route).chain(read).collect()
}

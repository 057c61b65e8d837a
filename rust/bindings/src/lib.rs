//! `spvcheck._native`: the only crate that knows Python.

mod batches;
mod buffer;
mod checker;
mod debug_info;
mod diagnostics;
mod editing;
mod native_validate;
mod pipeline;
mod project;
mod reduction;
mod reflection;
mod reports;
mod settings;
mod specialization;
mod text;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;
    use spvcheck_module::Stage;
    use spvcheck_pipeline::{BindingKind, Flag, SHADER_STAGES, Topology};

    #[pymodule_export]
    use crate::{
        checker::{Checker, Findings, lints, rules},
        debug_info::DebugInfo,
        editing::InstructionList,
        native_validate::NativeValidate,
        pipeline::{check_link, check_pipeline, check_pipelines, entry_points, smallest_layout},
        project::{Config, config_files, cores, expand_wildcards, files_in, plain_arguments},
        reduction::{is_reducible, reduce},
        reflection::{
            assumable_names, constant_names, objects::Field, objects::View, plain::Reflected, preamble, reflect,
        },
        reports::Reports,
        settings::{capabilities, extensions, merged},
        text::{
            Listing, assemble, assemble_with_origins, disassemble, disassemble_to_string, find_module,
            lines_in_strings, stated_version,
        },
    };

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("DESCRIPTOR_KINDS", Vec::from_iter(BindingKind::ALL.iter().map(|kind| kind.name())))?;
        module.add("MAX_BYTES", spvcheck_binary::MAX_BYTES)?;
        module.add("MOST_ASSUMED", spvcheck_project::MOST_ASSUMED)?;
        module.add("PIPELINE_FLAGS", Flag::NAMES)?;
        module.add("SETTINGS", Vec::from_iter(spvcheck_engine::all_settings().map(crate::settings::raw_setting)))?;
        module.add("STAGES", Vec::from_iter(SHADER_STAGES.iter().map(Stage::name)))?;
        module.add("SUFFIXES", PyTuple::new(module.py(), spvcheck_project::SUFFIXES)?)?;
        module.add("TOPOLOGIES", Topology::NAMES)?;
        module.add("VULKAN_STAGES", Vec::from_iter(Stage::IN_VULKAN.iter().map(|it| (it.0.name(), it.1, it.2))))?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}

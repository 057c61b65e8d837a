// Written by scripts/generate_grammar.py from SPIRV-Headers 0d25db97cb9b8f725e4c95e4553001710e7fc39d. Do not edit.
impl Extension {
    pub const SPV_ALTERA_arbitrary_precision_fixed_point: Self = Self(0);
    pub const SPV_ALTERA_arbitrary_precision_floating_point: Self = Self(1);
    pub const SPV_ALTERA_arbitrary_precision_integers: Self = Self(2);
    pub const SPV_ALTERA_blocking_pipes: Self = Self(3);
    pub const SPV_ALTERA_fpga_argument_interfaces: Self = Self(4);
    pub const SPV_ALTERA_fpga_buffer_location: Self = Self(5);
    pub const SPV_ALTERA_fpga_cluster_attributes: Self = Self(6);
    pub const SPV_ALTERA_fpga_dsp_control: Self = Self(7);
    pub const SPV_ALTERA_fpga_invocation_pipelining_attributes: Self = Self(8);
    pub const SPV_ALTERA_fpga_latency_control: Self = Self(9);
    pub const SPV_ALTERA_fpga_loop_controls: Self = Self(10);
    pub const SPV_ALTERA_fpga_memory_accesses: Self = Self(11);
    pub const SPV_ALTERA_fpga_memory_attributes: Self = Self(12);
    pub const SPV_ALTERA_fpga_reg: Self = Self(13);
    pub const SPV_ALTERA_global_variable_fpga_decorations: Self = Self(14);
    pub const SPV_ALTERA_io_pipes: Self = Self(15);
    pub const SPV_ALTERA_loop_fuse: Self = Self(16);
    pub const SPV_ALTERA_runtime_aligned: Self = Self(17);
    pub const SPV_ALTERA_task_sequence: Self = Self(18);
    pub const SPV_ALTERA_usm_storage_classes: Self = Self(19);
    pub const SPV_AMDX_shader_enqueue: Self = Self(20);
    pub const SPV_AMD_gcn_shader: Self = Self(21);
    pub const SPV_AMD_gpu_shader_half_float: Self = Self(22);
    pub const SPV_AMD_gpu_shader_half_float_fetch: Self = Self(23);
    pub const SPV_AMD_gpu_shader_int16: Self = Self(24);
    pub const SPV_AMD_shader_ballot: Self = Self(25);
    pub const SPV_AMD_shader_early_and_late_fragment_tests: Self = Self(26);
    pub const SPV_AMD_shader_explicit_vertex_parameter: Self = Self(27);
    pub const SPV_AMD_shader_fragment_mask: Self = Self(28);
    pub const SPV_AMD_shader_image_load_store_lod: Self = Self(29);
    pub const SPV_AMD_shader_trinary_minmax: Self = Self(30);
    pub const SPV_AMD_texture_gather_bias_lod: Self = Self(31);
    pub const SPV_AMD_weak_linkage: Self = Self(32);
    pub const SPV_ARM_cooperative_matrix_layouts: Self = Self(33);
    pub const SPV_ARM_core_builtins: Self = Self(34);
    pub const SPV_ARM_graph: Self = Self(35);
    pub const SPV_ARM_tensors: Self = Self(36);
    pub const SPV_EXT_arithmetic_fence: Self = Self(37);
    pub const SPV_EXT_cooperative_matrix_maintenance1: Self = Self(38);
    pub const SPV_EXT_demote_to_helper_invocation: Self = Self(39);
    pub const SPV_EXT_descriptor_heap: Self = Self(40);
    pub const SPV_EXT_descriptor_indexing: Self = Self(41);
    pub const SPV_EXT_float8: Self = Self(42);
    pub const SPV_EXT_fragment_fully_covered: Self = Self(43);
    pub const SPV_EXT_fragment_invocation_density: Self = Self(44);
    pub const SPV_EXT_fragment_shader_interlock: Self = Self(45);
    pub const SPV_EXT_long_vector: Self = Self(46);
    pub const SPV_EXT_mesh_shader: Self = Self(47);
    pub const SPV_EXT_ocp_microscaling_types: Self = Self(48);
    pub const SPV_EXT_opacity_micromap: Self = Self(49);
    pub const SPV_EXT_optnone: Self = Self(50);
    pub const SPV_EXT_physical_storage_buffer: Self = Self(51);
    pub const SPV_EXT_relaxed_printf_string_address_space: Self = Self(52);
    pub const SPV_EXT_replicated_composites: Self = Self(53);
    pub const SPV_EXT_shader_64bit_indexing: Self = Self(54);
    pub const SPV_EXT_shader_atomic_float16_add: Self = Self(55);
    pub const SPV_EXT_shader_atomic_float_add: Self = Self(56);
    pub const SPV_EXT_shader_atomic_float_min_max: Self = Self(57);
    pub const SPV_EXT_shader_image_int64: Self = Self(58);
    pub const SPV_EXT_shader_invocation_reorder: Self = Self(59);
    pub const SPV_EXT_shader_stencil_export: Self = Self(60);
    pub const SPV_EXT_shader_subgroup_partitioned: Self = Self(61);
    pub const SPV_EXT_shader_tile_image: Self = Self(62);
    pub const SPV_EXT_shader_viewport_index_layer: Self = Self(63);
    pub const SPV_EXT_split_barrier: Self = Self(64);
    pub const SPV_GOOGLE_decorate_string: Self = Self(65);
    pub const SPV_GOOGLE_hlsl_functionality1: Self = Self(66);
    pub const SPV_GOOGLE_user_type: Self = Self(67);
    pub const SPV_INTEL_2d_block_io: Self = Self(68);
    pub const SPV_INTEL_arbitrary_precision_fixed_point: Self = Self(69);
    pub const SPV_INTEL_arbitrary_precision_floating_point: Self = Self(70);
    pub const SPV_INTEL_arbitrary_precision_integers: Self = Self(71);
    pub const SPV_INTEL_bfloat16_conversion: Self = Self(72);
    pub const SPV_INTEL_bindless_images: Self = Self(73);
    pub const SPV_INTEL_blocking_pipes: Self = Self(74);
    pub const SPV_INTEL_cache_controls: Self = Self(75);
    pub const SPV_INTEL_debug_module: Self = Self(76);
    pub const SPV_INTEL_device_side_avc_motion_estimation: Self = Self(77);
    pub const SPV_INTEL_float_controls2: Self = Self(78);
    pub const SPV_INTEL_fp_fast_math_mode: Self = Self(79);
    pub const SPV_INTEL_fp_max_error: Self = Self(80);
    pub const SPV_INTEL_fpga_argument_interfaces: Self = Self(81);
    pub const SPV_INTEL_fpga_buffer_location: Self = Self(82);
    pub const SPV_INTEL_fpga_cluster_attributes: Self = Self(83);
    pub const SPV_INTEL_fpga_dsp_control: Self = Self(84);
    pub const SPV_INTEL_fpga_invocation_pipelining_attributes: Self = Self(85);
    pub const SPV_INTEL_fpga_latency_control: Self = Self(86);
    pub const SPV_INTEL_fpga_loop_controls: Self = Self(87);
    pub const SPV_INTEL_fpga_memory_accesses: Self = Self(88);
    pub const SPV_INTEL_fpga_memory_attributes: Self = Self(89);
    pub const SPV_INTEL_fpga_reg: Self = Self(90);
    pub const SPV_INTEL_function_pointers: Self = Self(91);
    pub const SPV_INTEL_function_variants: Self = Self(92);
    pub const SPV_INTEL_global_variable_fpga_decorations: Self = Self(93);
    pub const SPV_INTEL_global_variable_host_access: Self = Self(94);
    pub const SPV_INTEL_inline_assembly: Self = Self(95);
    pub const SPV_INTEL_int4: Self = Self(96);
    pub const SPV_INTEL_io_pipes: Self = Self(97);
    pub const SPV_INTEL_kernel_attributes: Self = Self(98);
    pub const SPV_INTEL_long_composites: Self = Self(99);
    pub const SPV_INTEL_loop_fuse: Self = Self(100);
    pub const SPV_INTEL_masked_gather_scatter: Self = Self(101);
    pub const SPV_INTEL_maximum_registers: Self = Self(102);
    pub const SPV_INTEL_media_block_io: Self = Self(103);
    pub const SPV_INTEL_memory_access_aliasing: Self = Self(104);
    pub const SPV_INTEL_optnone: Self = Self(105);
    pub const SPV_INTEL_predicated_io: Self = Self(106);
    pub const SPV_INTEL_rounded_divide_sqrt: Self = Self(107);
    pub const SPV_INTEL_runtime_aligned: Self = Self(108);
    pub const SPV_INTEL_shader_integer_functions2: Self = Self(109);
    pub const SPV_INTEL_split_barrier: Self = Self(110);
    pub const SPV_INTEL_subgroup_buffer_prefetch: Self = Self(111);
    pub const SPV_INTEL_subgroup_matrix_multiply_accumulate: Self = Self(112);
    pub const SPV_INTEL_subgroups: Self = Self(113);
    pub const SPV_INTEL_task_sequence: Self = Self(114);
    pub const SPV_INTEL_tensor_float32_conversion: Self = Self(115);
    pub const SPV_INTEL_ternary_bitwise_function: Self = Self(116);
    pub const SPV_INTEL_unstructured_loop_controls: Self = Self(117);
    pub const SPV_INTEL_usm_storage_classes: Self = Self(118);
    pub const SPV_INTEL_variable_length_array: Self = Self(119);
    pub const SPV_INTEL_vector_compute: Self = Self(120);
    pub const SPV_KHR_16bit_storage: Self = Self(121);
    pub const SPV_KHR_8bit_storage: Self = Self(122);
    pub const SPV_KHR_abort: Self = Self(123);
    pub const SPV_KHR_bfloat16: Self = Self(124);
    pub const SPV_KHR_bit_instructions: Self = Self(125);
    pub const SPV_KHR_compute_shader_derivatives: Self = Self(126);
    pub const SPV_KHR_constant_data: Self = Self(127);
    pub const SPV_KHR_cooperative_matrix: Self = Self(128);
    pub const SPV_KHR_device_group: Self = Self(129);
    pub const SPV_KHR_expect_assume: Self = Self(130);
    pub const SPV_KHR_float_controls: Self = Self(131);
    pub const SPV_KHR_float_controls2: Self = Self(132);
    pub const SPV_KHR_fma: Self = Self(133);
    pub const SPV_KHR_fragment_shader_barycentric: Self = Self(134);
    pub const SPV_KHR_fragment_shading_rate: Self = Self(135);
    pub const SPV_KHR_integer_dot_product: Self = Self(136);
    pub const SPV_KHR_linkonce_odr: Self = Self(137);
    pub const SPV_KHR_maximal_reconvergence: Self = Self(138);
    pub const SPV_KHR_multiview: Self = Self(139);
    pub const SPV_KHR_no_integer_wrap_decoration: Self = Self(140);
    pub const SPV_KHR_non_semantic_info: Self = Self(141);
    pub const SPV_KHR_opacity_micromap: Self = Self(142);
    pub const SPV_KHR_physical_storage_buffer: Self = Self(143);
    pub const SPV_KHR_poison_freeze: Self = Self(144);
    pub const SPV_KHR_post_depth_coverage: Self = Self(145);
    pub const SPV_KHR_quad_control: Self = Self(146);
    pub const SPV_KHR_ray_cull_mask: Self = Self(147);
    pub const SPV_KHR_ray_query: Self = Self(148);
    pub const SPV_KHR_ray_tracing: Self = Self(149);
    pub const SPV_KHR_ray_tracing_position_fetch: Self = Self(150);
    pub const SPV_KHR_relaxed_extended_instruction: Self = Self(151);
    pub const SPV_KHR_shader_atomic_counter_ops: Self = Self(152);
    pub const SPV_KHR_shader_ballot: Self = Self(153);
    pub const SPV_KHR_shader_clock: Self = Self(154);
    pub const SPV_KHR_shader_draw_parameters: Self = Self(155);
    pub const SPV_KHR_storage_buffer_storage_class: Self = Self(156);
    pub const SPV_KHR_subgroup_rotate: Self = Self(157);
    pub const SPV_KHR_subgroup_uniform_control_flow: Self = Self(158);
    pub const SPV_KHR_subgroup_vote: Self = Self(159);
    pub const SPV_KHR_terminate_invocation: Self = Self(160);
    pub const SPV_KHR_uniform_group_instructions: Self = Self(161);
    pub const SPV_KHR_untyped_pointers: Self = Self(162);
    pub const SPV_KHR_variable_pointers: Self = Self(163);
    pub const SPV_KHR_vulkan_memory_model: Self = Self(164);
    pub const SPV_KHR_workgroup_memory_explicit_layout: Self = Self(165);
    pub const SPV_NVX_multiview_per_view_attributes: Self = Self(166);
    pub const SPV_NV_bindless_texture: Self = Self(167);
    pub const SPV_NV_cluster_acceleration_structure: Self = Self(168);
    pub const SPV_NV_compute_shader_derivatives: Self = Self(169);
    pub const SPV_NV_cooperative_matrix: Self = Self(170);
    pub const SPV_NV_cooperative_matrix2: Self = Self(171);
    pub const SPV_NV_cooperative_matrix_decode_vector: Self = Self(172);
    pub const SPV_NV_cooperative_vector: Self = Self(173);
    pub const SPV_NV_displacement_micromap: Self = Self(174);
    pub const SPV_NV_fragment_shader_barycentric: Self = Self(175);
    pub const SPV_NV_geometry_shader_passthrough: Self = Self(176);
    pub const SPV_NV_linear_swept_spheres: Self = Self(177);
    pub const SPV_NV_mesh_shader: Self = Self(178);
    pub const SPV_NV_push_constant_bank: Self = Self(179);
    pub const SPV_NV_raw_access_chains: Self = Self(180);
    pub const SPV_NV_ray_tracing: Self = Self(181);
    pub const SPV_NV_ray_tracing_motion_blur: Self = Self(182);
    pub const SPV_NV_sample_mask_override_coverage: Self = Self(183);
    pub const SPV_NV_shader_atomic_fp16_vector: Self = Self(184);
    pub const SPV_NV_shader_image_footprint: Self = Self(185);
    pub const SPV_NV_shader_invocation_reorder: Self = Self(186);
    pub const SPV_NV_shader_sm_builtins: Self = Self(187);
    pub const SPV_NV_shader_subgroup_partitioned: Self = Self(188);
    pub const SPV_NV_shading_rate: Self = Self(189);
    pub const SPV_NV_stereo_view_rendering: Self = Self(190);
    pub const SPV_NV_tensor_addressing: Self = Self(191);
    pub const SPV_NV_viewport_array2: Self = Self(192);
    pub const SPV_QCOM_cooperative_matrix_conversion: Self = Self(193);
    pub const SPV_QCOM_image_processing: Self = Self(194);
    pub const SPV_QCOM_image_processing2: Self = Self(195);
    pub const SPV_QCOM_image_processing3: Self = Self(196);
    pub const SPV_QCOM_multiple_wait_queues: Self = Self(197);
    pub const SPV_QCOM_tile_shading: Self = Self(198);
    pub const SPV_SAMSUNG_intrinsic: Self = Self(199);
    pub const SPV_VALVE_mixed_float_dot_product: Self = Self(200);
}
pub(crate) const EXTENSION_COUNT: usize = 201;
pub(crate) static EXTENSIONS: [&str; 201] = [
    "SPV_ALTERA_arbitrary_precision_fixed_point",
    "SPV_ALTERA_arbitrary_precision_floating_point",
    "SPV_ALTERA_arbitrary_precision_integers",
    "SPV_ALTERA_blocking_pipes",
    "SPV_ALTERA_fpga_argument_interfaces",
    "SPV_ALTERA_fpga_buffer_location",
    "SPV_ALTERA_fpga_cluster_attributes",
    "SPV_ALTERA_fpga_dsp_control",
    "SPV_ALTERA_fpga_invocation_pipelining_attributes",
    "SPV_ALTERA_fpga_latency_control",
    "SPV_ALTERA_fpga_loop_controls",
    "SPV_ALTERA_fpga_memory_accesses",
    "SPV_ALTERA_fpga_memory_attributes",
    "SPV_ALTERA_fpga_reg",
    "SPV_ALTERA_global_variable_fpga_decorations",
    "SPV_ALTERA_io_pipes",
    "SPV_ALTERA_loop_fuse",
    "SPV_ALTERA_runtime_aligned",
    "SPV_ALTERA_task_sequence",
    "SPV_ALTERA_usm_storage_classes",
    "SPV_AMDX_shader_enqueue",
    "SPV_AMD_gcn_shader",
    "SPV_AMD_gpu_shader_half_float",
    "SPV_AMD_gpu_shader_half_float_fetch",
    "SPV_AMD_gpu_shader_int16",
    "SPV_AMD_shader_ballot",
    "SPV_AMD_shader_early_and_late_fragment_tests",
    "SPV_AMD_shader_explicit_vertex_parameter",
    "SPV_AMD_shader_fragment_mask",
    "SPV_AMD_shader_image_load_store_lod",
    "SPV_AMD_shader_trinary_minmax",
    "SPV_AMD_texture_gather_bias_lod",
    "SPV_AMD_weak_linkage",
    "SPV_ARM_cooperative_matrix_layouts",
    "SPV_ARM_core_builtins",
    "SPV_ARM_graph",
    "SPV_ARM_tensors",
    "SPV_EXT_arithmetic_fence",
    "SPV_EXT_cooperative_matrix_maintenance1",
    "SPV_EXT_demote_to_helper_invocation",
    "SPV_EXT_descriptor_heap",
    "SPV_EXT_descriptor_indexing",
    "SPV_EXT_float8",
    "SPV_EXT_fragment_fully_covered",
    "SPV_EXT_fragment_invocation_density",
    "SPV_EXT_fragment_shader_interlock",
    "SPV_EXT_long_vector",
    "SPV_EXT_mesh_shader",
    "SPV_EXT_ocp_microscaling_types",
    "SPV_EXT_opacity_micromap",
    "SPV_EXT_optnone",
    "SPV_EXT_physical_storage_buffer",
    "SPV_EXT_relaxed_printf_string_address_space",
    "SPV_EXT_replicated_composites",
    "SPV_EXT_shader_64bit_indexing",
    "SPV_EXT_shader_atomic_float16_add",
    "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max",
    "SPV_EXT_shader_image_int64",
    "SPV_EXT_shader_invocation_reorder",
    "SPV_EXT_shader_stencil_export",
    "SPV_EXT_shader_subgroup_partitioned",
    "SPV_EXT_shader_tile_image",
    "SPV_EXT_shader_viewport_index_layer",
    "SPV_EXT_split_barrier",
    "SPV_GOOGLE_decorate_string",
    "SPV_GOOGLE_hlsl_functionality1",
    "SPV_GOOGLE_user_type",
    "SPV_INTEL_2d_block_io",
    "SPV_INTEL_arbitrary_precision_fixed_point",
    "SPV_INTEL_arbitrary_precision_floating_point",
    "SPV_INTEL_arbitrary_precision_integers",
    "SPV_INTEL_bfloat16_conversion",
    "SPV_INTEL_bindless_images",
    "SPV_INTEL_blocking_pipes",
    "SPV_INTEL_cache_controls",
    "SPV_INTEL_debug_module",
    "SPV_INTEL_device_side_avc_motion_estimation",
    "SPV_INTEL_float_controls2",
    "SPV_INTEL_fp_fast_math_mode",
    "SPV_INTEL_fp_max_error",
    "SPV_INTEL_fpga_argument_interfaces",
    "SPV_INTEL_fpga_buffer_location",
    "SPV_INTEL_fpga_cluster_attributes",
    "SPV_INTEL_fpga_dsp_control",
    "SPV_INTEL_fpga_invocation_pipelining_attributes",
    "SPV_INTEL_fpga_latency_control",
    "SPV_INTEL_fpga_loop_controls",
    "SPV_INTEL_fpga_memory_accesses",
    "SPV_INTEL_fpga_memory_attributes",
    "SPV_INTEL_fpga_reg",
    "SPV_INTEL_function_pointers",
    "SPV_INTEL_function_variants",
    "SPV_INTEL_global_variable_fpga_decorations",
    "SPV_INTEL_global_variable_host_access",
    "SPV_INTEL_inline_assembly",
    "SPV_INTEL_int4",
    "SPV_INTEL_io_pipes",
    "SPV_INTEL_kernel_attributes",
    "SPV_INTEL_long_composites",
    "SPV_INTEL_loop_fuse",
    "SPV_INTEL_masked_gather_scatter",
    "SPV_INTEL_maximum_registers",
    "SPV_INTEL_media_block_io",
    "SPV_INTEL_memory_access_aliasing",
    "SPV_INTEL_optnone",
    "SPV_INTEL_predicated_io",
    "SPV_INTEL_rounded_divide_sqrt",
    "SPV_INTEL_runtime_aligned",
    "SPV_INTEL_shader_integer_functions2",
    "SPV_INTEL_split_barrier",
    "SPV_INTEL_subgroup_buffer_prefetch",
    "SPV_INTEL_subgroup_matrix_multiply_accumulate",
    "SPV_INTEL_subgroups",
    "SPV_INTEL_task_sequence",
    "SPV_INTEL_tensor_float32_conversion",
    "SPV_INTEL_ternary_bitwise_function",
    "SPV_INTEL_unstructured_loop_controls",
    "SPV_INTEL_usm_storage_classes",
    "SPV_INTEL_variable_length_array",
    "SPV_INTEL_vector_compute",
    "SPV_KHR_16bit_storage",
    "SPV_KHR_8bit_storage",
    "SPV_KHR_abort",
    "SPV_KHR_bfloat16",
    "SPV_KHR_bit_instructions",
    "SPV_KHR_compute_shader_derivatives",
    "SPV_KHR_constant_data",
    "SPV_KHR_cooperative_matrix",
    "SPV_KHR_device_group",
    "SPV_KHR_expect_assume",
    "SPV_KHR_float_controls",
    "SPV_KHR_float_controls2",
    "SPV_KHR_fma",
    "SPV_KHR_fragment_shader_barycentric",
    "SPV_KHR_fragment_shading_rate",
    "SPV_KHR_integer_dot_product",
    "SPV_KHR_linkonce_odr",
    "SPV_KHR_maximal_reconvergence",
    "SPV_KHR_multiview",
    "SPV_KHR_no_integer_wrap_decoration",
    "SPV_KHR_non_semantic_info",
    "SPV_KHR_opacity_micromap",
    "SPV_KHR_physical_storage_buffer",
    "SPV_KHR_poison_freeze",
    "SPV_KHR_post_depth_coverage",
    "SPV_KHR_quad_control",
    "SPV_KHR_ray_cull_mask",
    "SPV_KHR_ray_query",
    "SPV_KHR_ray_tracing",
    "SPV_KHR_ray_tracing_position_fetch",
    "SPV_KHR_relaxed_extended_instruction",
    "SPV_KHR_shader_atomic_counter_ops",
    "SPV_KHR_shader_ballot",
    "SPV_KHR_shader_clock",
    "SPV_KHR_shader_draw_parameters",
    "SPV_KHR_storage_buffer_storage_class",
    "SPV_KHR_subgroup_rotate",
    "SPV_KHR_subgroup_uniform_control_flow",
    "SPV_KHR_subgroup_vote",
    "SPV_KHR_terminate_invocation",
    "SPV_KHR_uniform_group_instructions",
    "SPV_KHR_untyped_pointers",
    "SPV_KHR_variable_pointers",
    "SPV_KHR_vulkan_memory_model",
    "SPV_KHR_workgroup_memory_explicit_layout",
    "SPV_NVX_multiview_per_view_attributes",
    "SPV_NV_bindless_texture",
    "SPV_NV_cluster_acceleration_structure",
    "SPV_NV_compute_shader_derivatives",
    "SPV_NV_cooperative_matrix",
    "SPV_NV_cooperative_matrix2",
    "SPV_NV_cooperative_matrix_decode_vector",
    "SPV_NV_cooperative_vector",
    "SPV_NV_displacement_micromap",
    "SPV_NV_fragment_shader_barycentric",
    "SPV_NV_geometry_shader_passthrough",
    "SPV_NV_linear_swept_spheres",
    "SPV_NV_mesh_shader",
    "SPV_NV_push_constant_bank",
    "SPV_NV_raw_access_chains",
    "SPV_NV_ray_tracing",
    "SPV_NV_ray_tracing_motion_blur",
    "SPV_NV_sample_mask_override_coverage",
    "SPV_NV_shader_atomic_fp16_vector",
    "SPV_NV_shader_image_footprint",
    "SPV_NV_shader_invocation_reorder",
    "SPV_NV_shader_sm_builtins",
    "SPV_NV_shader_subgroup_partitioned",
    "SPV_NV_shading_rate",
    "SPV_NV_stereo_view_rendering",
    "SPV_NV_tensor_addressing",
    "SPV_NV_viewport_array2",
    "SPV_QCOM_cooperative_matrix_conversion",
    "SPV_QCOM_image_processing",
    "SPV_QCOM_image_processing2",
    "SPV_QCOM_image_processing3",
    "SPV_QCOM_multiple_wait_queues",
    "SPV_QCOM_tile_shading",
    "SPV_SAMSUNG_intrinsic",
    "SPV_VALVE_mixed_float_dot_product",
];

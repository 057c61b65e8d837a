"""A valid shader with much to remove, into which a test puts one fault."""

import spvcheck

ENV = "vulkan1.1"
#: Adds two floats, but says that the sum is an integer.
FAULT, RULE = "%bad = OpFAdd %uint %x %x", "arithmetic/result-type"

_SOURCE = """
OpCapability Shader
OpCapability Int64
OpExtension "SPV_KHR_storage_buffer_storage_class"
%glsl = OpExtInstImport "GLSL.std.450"
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "the_first_entry_point" %id
OpEntryPoint GLCompute %other "other"
OpExecutionMode %main LocalSize 8 1 1
OpExecutionMode %other LocalSize 1 1 1
%file = OpString "shader.comp"
OpSource GLSL 450 %file
OpName %main "main"
OpName %count "COUNT"
OpMemberName %Data 2 "last"
OpDecorate %id BuiltIn LocalInvocationIndex
OpDecorate %count SpecId 0
OpDecorate %Data Block
OpMemberDecorate %Data 0 Offset 0
OpMemberDecorate %Data 1 Offset 16
OpMemberDecorate %Data 2 Offset 32
OpDecorate %data DescriptorSet 0
OpDecorate %data Binding 0
%void = OpTypeVoid
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%ulong = OpTypeInt 64 0
%float = OpTypeFloat 32
%vec4 = OpTypeVector %float 4
%Data = OpTypeStruct %float %vec4 %uint
%to_data = OpTypePointer StorageBuffer %Data
%to_uint = OpTypePointer StorageBuffer %uint
%to_input = OpTypePointer Input %uint
%to_local = OpTypePointer Function %float
%action = OpTypeFunction %void
%map = OpTypeFunction %float %float %to_local
%zero = OpConstant %uint 0
%one = OpConstant %uint 1
%two = OpConstant %uint 2
%barrier = OpConstant %uint 264
%wide = OpConstant %ulong 1
%count = OpSpecConstant %uint 4
%half = OpConstant %float 0.5
%data = OpVariable %to_data StorageBuffer
%id = OpVariable %to_input Input
{globals}
%inner = OpFunction %float DontInline %map
%x = OpFunctionParameter %float
%out = OpFunctionParameter %to_local
%inner_start = OpLabel
%root = OpExtInst %float %glsl Sqrt %x
OpStore %out %root
{inner}
OpReturnValue %root
OpFunctionEnd
%other = OpFunction %void None %action
%other_start = OpLabel
OpReturn
OpFunctionEnd
%main = OpFunction %void None %action
%start = OpLabel
%local = OpVariable %to_local Function
OpLine %file 1 1
%me = OpLoad %uint %id
OpBranch %header
%header = OpLabel
%i = OpPhi %uint %zero %start %next %continue
%more = OpULessThan %bool %i %count
OpLoopMerge %end %continue None
OpBranchConditional %more %body %end
%body = OpLabel
OpSelectionMerge %joined None
OpSwitch %me %joined 1 %first 2 %second
%first = OpLabel
%called = OpFunctionCall %float %inner %half %local
{case}
OpBranch %joined
%second = OpLabel
%last = OpAccessChain %to_uint %data %two
%old = OpAtomicIAdd %uint %last %one %zero %i
OpBranch %joined
%joined = OpLabel
%chosen = OpPhi %float %half %body %called %first %half %second
OpStore %local %chosen
OpBranch %continue
%continue = OpLabel
%next = OpIAdd %uint %i %one
OpBranch %header
%end = OpLabel
OpReturn
OpFunctionEnd
"""


def source(**parts):
    return _SOURCE.format_map({"globals": "", "inner": "", "case": ""} | parts)


def shader(**parts):
    return spvcheck.assemble(source(**parts), ENV)


def lines(module):
    text = spvcheck.disassemble(module, header=False, indent=False, unknown_opcodes=True)
    return text.splitlines()


def opcodes(module):
    return [line.split(" = ")[-1].split()[0] for line in lines(module)]


def broken(module, env=ENV, **settings):
    return [found.rule for found in spvcheck.validate(module, env, **settings).diagnostics]

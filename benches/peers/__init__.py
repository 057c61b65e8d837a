"""The tools that spvcheck is timed beside, each called through its public interface."""

from benches.peers import oclgrind, spirv_cross, spirv_reflect, spirv_tools
from benches.peers.finding import program_version


def versions() -> dict[str, str | None]:
    """None for one that is not installed."""
    return {
        "libSPIRV-Tools-shared": spirv_tools.version(),
        **{
            name: program_version(name)
            for name in ("spirv-val", "spirv-as", "spirv-dis", "spirv-reduce")
        },
        "libspirv-cross-c-shared": spirv_cross.version(),
        "libspirv-reflect": spirv_reflect.version(),
        oclgrind.PROGRAM: program_version(oclgrind.PROGRAM),
    }

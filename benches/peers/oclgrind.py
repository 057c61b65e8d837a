"""One run of a kernel in Oclgrind's simulator, with its detector of races on."""

from pathlib import Path

PROGRAM = "oclgrind-kernel"
#: The last argument of each kernel. Its two buffers hold a square matrix of floats of that width.
COUNT = 64


def command(source: Path, workgroup: tuple[int, ...]) -> list[str]:
    """Runs one workgroup, from the source's folder. Writes the simulator's input there."""
    size, length = " ".join(map(str, workgroup)), 4 * COUNT**2
    lines = (
        *(source.name, source.stem, size, size),
        *(f"<size={length} fill=1>", f"<size={length} fill=0>", f"<size=4 fill={COUNT}>"),
    )
    simulation = source.with_suffix(".sim")
    simulation.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return [PROGRAM, "--data-races", simulation.name]

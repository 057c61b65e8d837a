"""The cost of one call, and how time grows with a module's size."""

from collections.abc import Iterator

from benches import generated
from benches.corpora import VULKAN
from benches.tables import duration, number, size, table
from benches.timing import Bench, validators


def run(bench: Bench) -> Iterator[str]:
    rows, count = [], bench.scaled(500)
    for name, shape in generated.SHAPES.items():
        small, large = (
            bench.race_over(validators(), [(shape(n), VULKAN)], rounds=2)
            for n in (count, 10 * count)
        )
        row = {"Shape": name}
        for who in small:
            row[who] = f"{duration(small[who])}, {duration(large[who])}"
            row[f"{who}'s growth"] = number(large[who] / small[who])
        rows.append(row)
    yield table(rows)

    data = generated.arithmetic(3)
    seconds = bench.race_over(validators(), [(data, VULKAN)] * 100)
    each = ", and ".join(f"{duration(taken / 100)} in {who}" for who, taken in seconds.items())
    yield f"One call on a module of {size(len(data))} takes {each}."

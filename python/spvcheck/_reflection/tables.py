"""What a person is shown of a reflection's plain data. Each struct is laid out once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from spvcheck._base.printable import LONGEST_NAME, printable
from spvcheck._reflection.data import Data, Record
from spvcheck._reflection.glsl_names import glsl_name
from spvcheck._reflection.rendering import Table

#: Longer lists in one cell end in a count of the rest.
_MOST_LISTED = 16


def tables_of(data: Data) -> Iterator[Table]:
    return _Tables(data).all()


def _cell(value: object) -> str:
    return "-" if value is None else printable(str(value), LONGEST_NAME)


def _listed(values: Iterable[object]) -> str:
    every = list(values)
    rest = [f"and {len(every) - _MOST_LISTED} more"] * (len(every) > _MOST_LISTED)
    return ", ".join([*map(_cell, every[:_MOST_LISTED]), *rest])


def _facts(title: str, facts: dict[str, str | None]) -> Table:
    return Table(title, (), [[label, value] for label, value in facts.items() if value])


def _table(title: str, headings: str, rows: Iterable[list[str]]) -> Iterator[Table]:
    """None without rows, and no column without content."""
    columns = zip(headings.split(","), *rows, strict=True)
    kept = [list(row) for row in zip(*(it for it in columns if any(it[1:])), strict=True)]
    if kept:
        yield Table(title, kept[0], kept[1:])


def _qualifiers(variable: Record) -> Iterator[str]:
    defaults = {"interpolation": "smooth", "sampling": "center"}
    yield from (variable[key] for key, default in defaults.items() if variable[key] != default)
    yield from (f"{key} {variable[key]}" for key in ("component", "index") if variable[key])
    yield from (key for key in ("patch", "per_primitive", "arrayed") if variable[key])


class _Tables:
    def __init__(self, data: Data) -> None:
        self._data, self._types = data, data["types"]
        self._shown_variables: set[int] = set()
        #: The types whose layout is to be shown, in order.
        self._laid_out: list[int] = []
        #: What tells apart structs that have no name.
        self._labelled = [
            it | {"name": f"struct#{index}"} if it["kind"] == "struct" and not it["name"] else it
            for index, it in enumerate(self._types)
        ]
        for index, record in enumerate(self._labelled):
            if len(record["name"] or "") > LONGEST_NAME:
                self._labelled[index] = record | {"name": record["name"][:LONGEST_NAME] + "..."}

    def _spelt(self, index: int | None) -> str:
        return (
            "-" if index is None else printable(glsl_name(self._labelled, index), 2 * LONGEST_NAME)
        )

    def _in_memory(self, index: int | None) -> str:
        self._laid_out += [] if index is None else [index]
        return self._spelt(index)

    def all(self) -> Iterator[Table]:
        data = self._data
        yield self._module()
        for entry in data["entry_points"]:
            yield from self._entry_point(entry)
        yield from self._descriptors()
        rows = (
            [_cell(it["name"]), self._in_memory(it["type"]), str(it["offset"]), str(it["size"])]
            for it in data["push_constants"]
        )
        yield from _table("Push constants", "name,type,offset,size", rows)
        rows = ([_cell(it["name"]), self._in_memory(it["type"])] for it in data["shader_records"])
        yield from _table("Shader records", "name,type", rows)
        rows = (self._constant(constant) for constant in data["specialization_constants"])
        yield from _table("Specialization constants", "id,name,type,default", rows)
        for side in "imports", "exports":
            rows = ([_cell(it["name"]), it["kind"], self._spelt(it["type"])] for it in data[side])
            yield from _table(side.capitalize(), "name,kind,type", rows)
        yield from self._layouts()

    def _module(self) -> Table:
        data = self._data
        source = [data[f"source_{part}"] for part in ("language", "version", "file")]
        facts = {
            "SPIR-V": ".".join(map(str, data["spirv_version"])),
            "generator": data["generator"],
            "source": " ".join(_cell(part) for part in source if part),
            "capabilities": _listed(data["capabilities"]),
            "extensions": _listed(data["extensions"]),
        }
        return _facts("Module", facts)

    def _entry_point(self, entry: Record) -> Iterator[Table]:
        name = _cell(entry["name"])
        dimensions = [
            f"{size} (constant {_listed(ids)})" if ids else str(size)
            for size, ids in zip(
                entry["workgroup_size"] or (), entry["workgroup_spec_ids"] or (), strict=False
            )
        ]
        modes = [it for it in entry["modes"] if it["name"] not in ("LocalSize", "LocalSizeId")]
        facts = {
            "stage": entry["stage"],
            "workgroup": " x ".join(dimensions),
            "modes": _listed(" ".join(map(_cell, [it["name"], *it["operands"]])) for it in modes),
        }
        yield _facts(f"Entry point {name}", facts)
        for side in "inputs", "outputs":
            rows = (row for index in entry[side] for row in self._variable(index))
            headings = "location,name,type,built-in,qualifiers"
            yield from _table(f"{side.capitalize()} of {name}", headings, rows)
        rows = (self._argument(*numbered) for numbered in enumerate(entry["arguments"]))
        headings = "index,name,type,address space,size,alignment,qualifiers"
        yield from _table(f"Arguments of {name}", headings, rows)

    def _variable(self, index: int) -> Iterator[list[str]]:
        """A block's members are shown for the first entry point that has it."""
        variable = self._data["variables"][index]
        members = () if index in self._shown_variables else variable["members"]
        self._shown_variables.add(index)
        for it in variable, *members:
            name = _cell(it["name"]) if it is variable else f"  .{_cell(it['name'])}"
            location = "" if it["location"] is None else str(it["location"])
            described = [self._spelt(it["type"]), it["built_in"] or "", ", ".join(_qualifiers(it))]
            yield [location, name, *described]

    def _argument(self, position: int, argument: Record) -> list[str]:
        ty = self._types[argument["type"]]
        return [
            str(position),
            _cell(argument["name"]),
            self._in_memory(argument["type"]),
            argument["address_space"],
            _cell(ty["size"]),
            _cell(ty["alignment"]),
            ", ".join(filter(None, [argument["access"], *argument["qualifiers"]])),
        ]

    def _descriptors(self) -> Iterator[Table]:
        rows = (
            [
                *(_cell(it[field]) for field in ("set", "binding", "name", "kind")),
                "unsized" if it["count"] is None else str(it["count"]),
                self._in_memory(it["type"]),
                self._details(it),
                ", ".join(word for word in ("read", "written") if it[word]) or "-",
                _listed(entry["name"] for entry in users) or "-",
            ]
            for index, it in enumerate(self._data["descriptors"])
            for users in [self._data.users(index)]
        )
        return _table(
            "Descriptors", "set,binding,name,kind,count,type,details,access,used by", rows
        )

    def _details(self, descriptor: Record) -> str:
        image = descriptor["type"] is not None and self._types[descriptor["type"]].get("image")
        attachment = descriptor["input_attachment_index"]
        index = None if attachment is None else f"index {attachment}"
        return ", ".join(filter(None, (image["format"] if image else None, index)))

    def _constant(self, constant: Record) -> list[str]:
        default = constant["default"]
        if isinstance(default, float) and self._types[constant["type"]]["size"] < 8:
            default = f"{default:.7g}"
        shown = _cell(default).lower()
        return [str(constant["id"]), _cell(constant["name"]), self._spelt(constant["type"]), shown]

    def _layouts(self) -> Iterator[Table]:
        seen = set()
        # The list grows with the parts of what is shown.
        for index in self._laid_out:
            if index in seen:
                continue
            seen.add(index)
            record = self._types[index]
            if record["kind"] == "struct":
                title = f"Layout of {self._spelt(index)}, size {record['size']}"
                yield from _table(title, "offset,size,name,type,strides", self._members(record))
            elif record.get("element") is not None:
                self._laid_out.append(record["element"])

    def _members(self, struct: Record) -> Iterator[list[str]]:
        def padding(start: int, end: int) -> list[list[str]]:
            return [[str(start), str(end - start), "(padding)", "", ""]] * (end > start)

        free = 0
        for member in sorted(struct["members"], key=lambda member: member["offset"] or 0):
            offset, size = member["offset"], self._types[member["type"]]["size"]
            yield from padding(free, offset or 0)
            described = [self._in_memory(member["type"]), ", ".join(self._strides(member["type"]))]
            yield [_cell(offset), _cell(size), _cell(member["name"]), *described]
            free = max(free, (offset or 0) + (size or 0))
        yield from padding(free, struct["size"])

    def _strides(self, index: int) -> Iterator[str]:
        """Those of arrays, outermost first, and of a matrix, each with the padding in it."""

        def stride(label: str, stride: int | None, used: int | None) -> str:
            unused = (stride or 0) - (used or stride or 0)
            return f"{label} {_cell(stride)}" + f" ({unused} padding)" * (unused > 0)

        record = self._types[index]
        for _ in range(_MOST_LISTED):
            if record["kind"] not in ("array", "runtime_array", "matrix"):
                return
            element = self._types[record["element"]]
            if record["kind"] != "matrix":
                yield stride("element", record["array_stride"], element["size"])
            elif record["row_major"]:
                scalar = self._types[element["element"]]
                yield stride(
                    "row", record["matrix_stride"], record["length"] * (scalar["size"] or 0)
                )
            else:
                yield stride("column", record["matrix_stride"], element["size"])
            record = element

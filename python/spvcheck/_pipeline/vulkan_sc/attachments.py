"""The attachments and views of a file's subpass, or of its dynamic rendering."""

from __future__ import annotations

from spvcheck._pipeline.formats import format_named
from spvcheck._pipeline.vulkan_sc.values import NOT_USED, chain, listed, optional, unsigned
from spvcheck.environments._fields import Field

_UNDEFINED = (0, "VK_FORMAT_UNDEFINED")


def read_format(field: Field) -> str | None:
    if field.value in _UNDEFINED:
        return None
    given = field.value if type(field.value) is int else field.text()
    try:
        return format_named(given).name
    except ValueError as error:
        field.fail(f"names an {error}")


def read_attachments(state: Field, pipeline: Field) -> dict[str, object]:
    render_pass = optional(state, "Renderpass") or optional(state, "Renderpass2")
    if subpasses := listed(render_pass, "pSubpasses"):
        return _subpass(render_pass, subpasses, pipeline.get("subpass", 0))
    return _dynamic_rendering(pipeline)


def _at(items: list[Field], index: Field, what: str) -> Field:
    if unsigned(index) >= len(items):
        index.fail(f"is {unsigned(index)}, but the render pass has {len(items)} {what}")
    return items[unsigned(index)]


def _subpass(render_pass: Field | None, subpasses: list[Field], index: Field) -> dict[str, object]:
    subpass, attachments = _at(subpasses, index, "subpasses"), listed(render_pass, "pAttachments")

    def formats(key: str) -> dict[int, str | None]:
        references = enumerate(each.get("attachment") for each in listed(subpass, key))
        return {
            position: read_format(_at(attachments, reference, "attachments").get("format"))
            for position, reference in references
            if unsigned(reference) != NOT_USED
        }

    masks = [mask for link in chain(render_pass) for mask in listed(link, "pViewMasks")]
    mask = _at(masks, index, "view masks") if masks else optional(subpass, "viewMask")
    return {
        "attachments": formats("pColorAttachments"),
        "input_attachments": formats("pInputAttachments"),
        "view_mask": unsigned(mask),
    }


def _dynamic_rendering(pipeline: Field) -> dict[str, object]:
    def having(key: str) -> Field | None:
        return next((link for link in chain(pipeline) if key in link.members()), None)

    if (rendering := having("pColorAttachmentFormats")) is None:
        return {}
    formats = listed(rendering, "pColorAttachmentFormats")
    remapped = listed(having("pColorAttachmentLocations"), "pColorAttachmentLocations")
    locations = [*map(unsigned, remapped)] or range(len(formats))
    return {
        "attachments": {
            location: read_format(field)
            for location, field in zip(locations, formats, strict=False)
            if location != NOT_USED and field.value not in _UNDEFINED
        },
        "view_mask": unsigned(optional(rendering, "viewMask")),
    }

"""Turns the bytes of a text file into text, whatever an editor or a shell saved it as."""


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, dropping any byte-order mark. Never raises.

    Stray bytes in UTF-8 become surrogate escapes, so that a Latin-1 string or comment survives
    `encode("utf-8", "surrogateescape")`. Broken units of the wider encodings become U+FFFD.
    """
    from json import detect_encoding

    encoding = detect_encoding(data)
    return data.decode(encoding, "surrogateescape" if "utf-8" in encoding else "replace")

"""A stand-in for a peer of the benchmarks, where a new process can import it."""

import os


def fragile_reflector(data, is_read):
    if data == b"crash":
        os._exit(1)
    return None if data == b"fail" else []

"""Fills the buffers of particles.comp with NumPy, without counting a byte."""

from pathlib import Path

import numpy

import spvcheck

COUNT = 1000

shader = spvcheck.reflect(Path(__file__).with_name("particles.spv").read_bytes())
blocks = {descriptor.name: descriptor.type for descriptor in shader.descriptors}

settings = numpy.zeros((), blocks["settings"].to_dtype())
settings["time_step"] = 1 / 60
settings["gravity"] = (0, -9.81, 0)
settings["rotation"]["value"] = numpy.identity(3)  # each column is padded to 16 bytes

particles = numpy.zeros((), blocks["particles"].to_dtype(length=COUNT))
particles["count"] = COUNT
particles["items"]["position"] = numpy.random.default_rng(0).random((COUNT, 3))
particles["items"]["mass"] = 1

# These are what to copy into the two buffers.
settings_bytes, particle_bytes = settings.tobytes(), particles.tobytes()

[entry] = shader.entry_points
groups = -(-COUNT // entry.workgroup_size[0])
print(f"{len(settings_bytes)} and {len(particle_bytes)} bytes; dispatch {groups} workgroups")

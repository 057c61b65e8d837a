#version 450
layout(local_size_x = 64) in;
layout(binding = 0) buffer Samples { float samples[]; };
layout(push_constant) uniform Blur { uint passes; };
shared float tile[64];

void main() {
    uint i = gl_LocalInvocationID.x;
    tile[i] = samples[gl_GlobalInvocationID.x];
    barrier();
    for (uint pass = 0; pass < passes; pass++) {
        float mean = (tile[i] + tile[(i + 1) % 64]) / 2;
        barrier();
        tile[i] = mean;
    }
    samples[gl_GlobalInvocationID.x] = tile[i];
}

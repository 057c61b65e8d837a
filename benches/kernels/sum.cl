// Adds up `count` numbers, in a tree.
__attribute__((reqd_work_group_size(256, 1, 1)))
kernel void sum(global const float *in, global float *out, uint count) {
    local float partial[256];
    uint id = get_local_id(0);
    float total = 0;
    for (uint i = id; i < count; i += 256) total += in[i];
    partial[id] = total;
    for (uint step = 128; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id < step) partial[id] += partial[id + step];
    }
    if (id == 0) out[get_group_id(0)] = partial[0];
}

// The running totals of up to 128 numbers.
__attribute__((reqd_work_group_size(128, 1, 1)))
kernel void scan(global const float *in, global float *out, uint count) {
    local float totals[128];
    uint id = get_local_id(0);
    totals[id] = id < count ? in[id] : 0;
    for (uint step = 1; step < 128; step *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        float earlier = id >= step ? totals[id - step] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        totals[id] += earlier;
    }
    if (id < count) out[id] = totals[id];
}

// Multiplies a square matrix by itself, in tiles.
__attribute__((reqd_work_group_size(8, 8, 1)))
kernel void square(global const float *in, global float *out, uint count) {
    local float rows[8][8], columns[8][8];
    uint x = get_local_id(0), y = get_local_id(1);
    uint column = get_global_id(0), row = get_global_id(1);
    float total = 0;
    for (uint first = 0; first < count; first += 8) {
        rows[y][x] = row < count && first + x < count ? in[row * count + first + x] : 0;
        columns[y][x] = column < count && first + y < count ? in[(first + y) * count + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint k = 0; k < 8; k++) total += rows[y][k] * columns[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < count && column < count) out[row * count + column] = total;
}

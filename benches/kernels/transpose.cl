// Transposes a square matrix, a tile for each workgroup.
__attribute__((reqd_work_group_size(16, 16, 1)))
kernel void transpose(global const float *in, global float *out, uint count) {
    local float tile[16][17];
    uint x = get_local_id(0), y = get_local_id(1);
    uint left = get_group_id(0) * 16, top = get_group_id(1) * 16;
    tile[y][x] = left + x < count && top + y < count ? in[(top + y) * count + left + x] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (top + x < count && left + y < count) out[(left + y) * count + top + x] = tile[x][y];
}

#version 450

layout(local_size_x = 64, local_size_x_id = 0) in;
layout(constant_id = 1) const float DRAG = 0.1;

struct Particle {
    vec3 position;
    vec3 velocity;
    float mass;
};

layout(set = 0, binding = 0) uniform Settings {
    float time_step;
    vec3 gravity;
    mat3 rotation;
} settings;

layout(set = 0, binding = 1) buffer Particles {
    uint count;
    Particle items[];
} particles;

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < particles.count) {
        vec3 velocity = settings.rotation * particles.items[i].velocity;
        velocity += (settings.gravity - DRAG * velocity / particles.items[i].mass) * settings.time_step;
        particles.items[i].velocity = velocity;
        particles.items[i].position += velocity * settings.time_step;
    }
}

#version 450

layout(location = 0) out vec4 result;

layout(binding = 0) uniform Light {
    float power;
    vec3 color;
} light;

void main() {
    result = vec4(light.color * light.power, 1.0);
}

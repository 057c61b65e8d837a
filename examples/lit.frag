#version 450

layout(set = 0, binding = 1) uniform sampler2DArray layers;

layout(location = 0) in vec3 uv;

layout(location = 0) out vec4 color;

void main() {
    color = texture(layers, uv);
}

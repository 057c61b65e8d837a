#version 450

layout(set = 0, binding = 0) uniform Camera { mat4 transform; } camera;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texcoord;

layout(location = 0) out vec2 uv;

void main() {
    uv = texcoord;
    gl_Position = camera.transform * vec4(position, 1.0);
}

#version 150

uniform mat4 viewProjection;
// Map-local.
uniform vec3 eye;

// A texel of a table, which is 2048 wide.
vec4 fetch(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 2047, index >> 11), 0);
}

// From 0 at the near distance to 1 at the far one.
float farness(float distance, float near, float far) {
    return distance >= far ? 1.0 : clamp((distance - near) / max(far - near, 1e-6), 0.0, 1.0);
}

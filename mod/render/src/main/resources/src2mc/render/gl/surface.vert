uniform sampler2D patches;

// A place in a section, and the slot of its patch.
in vec4 corner;

out vec3 fromEye;
out vec3 normal;
// u, v and the share of the second texture.
out vec3 place;
// A place in the lightmap, or a prop's light.
out vec3 light;
flat out int material;
flat out vec4 tint;
flat out float fade;
// The lightmap's corner and size; and its page and a bit for each row that shines, or -1.
flat out vec4 chart;
flat out ivec2 chartRows;

// A share of the distance, and four steps of a 24-bit depth buffer.
const float SINKING = 1.0 / 2048.0;
const float LEAST_SINKING = 8.0 / 16777216.0;

void main() {
    int at = int(corner.w) * 12;
    vec4 local = vec4(corner.xyz, 1.0);
    vec4 origin = fetch(patches, at);
    vec4 facing = fetch(patches, at + 7);
    vec4 least = fetch(patches, at + 9);
    vec4 most = fetch(patches, at + 10);
    vec4 opacities = fetch(patches, at + 11);

    // The sum comes first, so that sections agree on the corners that they share.
    fromEye = (origin.xyz + corner.xyz) - eye;
    gl_Position = viewProjection * vec4(fromEye, 1.0);
    // A face that yields sinks in depth alone, so no crack opens.
    gl_Position.z += opacities.w * (SINKING * (gl_Position.w - gl_Position.z) + LEAST_SINKING * gl_Position.w);
    normal = facing.xyz;
    material = int(origin.w);
    place = vec3(dot(fetch(patches, at + 1), local), dot(fetch(patches, at + 2), local), dot(fetch(patches, at + 3), local));
    chart = fetch(patches, at + 6);
    chartRows = ivec2(opacities.z, facing.w);
    light = facing.w < 0.0 ? vec3(-1.0) : vec3(dot(fetch(patches, at + 4), local), dot(fetch(patches, at + 5), local), 0.0);
    tint = fetch(patches, at + 8);
    fade = mix(opacities.x, opacities.y, farness(distance(eye, clamp(eye, least.xyz, most.xyz)), least.w, most.w));
}

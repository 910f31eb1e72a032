// An instance is a few triangles of one prop: the first, how many of the mesh are left, the prop and the material.
uniform sampler2D instances;
uniform sampler2D models;
uniform sampler2D props;
uniform sampler2D vertexLight;
uniform int firstInstance;

out vec3 fromEye;
out vec3 normal;
out vec3 place;
out vec3 light;
flat out int material;
flat out vec4 tint;
flat out float fade;
flat out vec4 chart;
flat out ivec2 chartRows;

const float FROM_CUBE = -1.0;

vec3 cubeLight(int sides) {
    vec3 sum = vec3(0.0);
    for (int axis = 0; axis < 3; axis++) {
        sum += fetch(props, sides + 2 * axis + (normal[axis] < 0.0 ? 1 : 0)).rgb * normal[axis] * normal[axis];
    }
    return sum;
}

void main() {
    ivec4 instance = ivec4(fetch(instances, firstInstance + gl_InstanceID));
    // Past the mesh's end, all three corners fall on one vertex and nothing is drawn.
    bool exists = gl_VertexID / 3 < instance.y;
    int vertex = int(fetch(models, instance.x + (exists ? gl_VertexID / 3 : 0))[exists ? gl_VertexID % 3 : 0]);

    vec4 x = fetch(props, instance.z);
    vec4 y = fetch(props, instance.z + 1);
    vec4 z = fetch(props, instance.z + 2);
    vec4 position = fetch(props, instance.z + 3);
    vec4 fadeAndColor = fetch(props, instance.z + 5);
    vec4 head = fetch(models, int(position.w) + 2 * vertex);
    vec4 tail = fetch(models, int(position.w) + 2 * vertex + 1);
    mat3 axes = mat3(x.xyz, y.xyz, z.xyz);

    fromEye = axes * (head.xyz * vec3(x.w, y.w, z.w)) + (position.xyz - eye);
    gl_Position = viewProjection * vec4(fromEye, 1.0);
    normal = axes * vec3(head.w, tail.xy);
    // A model may give no normal, and then takes light from three sides.
    normal = normal == vec3(0.0) ? vec3(inversesqrt(3.0)) : normal;
    material = instance.w;
    place = vec3(tail.zw, 0.0);
    tint = fetch(props, instance.z + 4);
    fade = 1.0 - farness(distance(position.xyz, eye), fadeAndColor.x, fadeAndColor.y);
    chart = vec4(0.0);
    chartRows = ivec2(0, -1);
    if (fadeAndColor.z >= 0.0) {
        int color = int(fadeAndColor.w) + vertex;
        light = pow(2.0 * texelFetch(vertexLight, ivec2(color & 1023, int(fadeAndColor.z) + (color >> 10)), 0).rgb, vec3(2.2));
    } else if (fadeAndColor.z == FROM_CUBE) {
        light = cubeLight(instance.z + 6);
    } else {
        // In a map without light, a little shading keeps a prop's shape readable.
        light = vec3(0.7 + dot(vec3(0.14, 0.26, 0.06), normal));
    }
}

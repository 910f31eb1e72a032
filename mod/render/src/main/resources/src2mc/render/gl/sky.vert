// Here the table holds the corners of the sky faces, each with a 1 if it shows the room.
uniform sampler2D instances;

out vec3 direction;
flat out float showsRoom;

void main() {
    vec4 corner = fetch(instances, gl_VertexID);
    direction = corner.xyz - eye;
    showsRoom = corner.w;
    gl_Position = viewProjection * vec4(direction, 1.0);
    // A sky face beyond the far plane still shows the sky.
    gl_Position.z = min(gl_Position.z, gl_Position.w * 0.999999);
}

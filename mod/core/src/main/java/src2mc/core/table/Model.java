package src2mc.core.table;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;

/**
 * One model, unposed.
 *
 * @param vertices {@link #VERTEX_FLOATS} for each: its position, its normal, u and v
 * @param switches for each level of detail, the blocks that one pixel covers where it starts
 * @param follows three bones for each vertex; empty if the model has fewer than two
 * @param weights the share of each of those
 */
public record Model(
        float[] vertices,
        float[] switches,
        List<Mesh> meshes,
        List<Bone> bones,
        byte[] follows,
        float[] weights,
        List<Attachment> attachments) {
    public static final int VERTEX_FLOATS = 8;

    /** {@code corners} has three vertices for each triangle. */
    public record Mesh(int level, int base, int count, int index, int[] corners) {
        public boolean isIn(int body) {
            return Integer.remainderUnsigned(Integer.divideUnsigned(body, base), count) == index;
        }
    }

    public record Bone(String name, int parent, float[] position, float[] rotation, float[] fromModel) {}

    public record Attachment(String name, int bone, float[] toBone) {}

    public static Model decode(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2MO");
        int count = wire.count(VERTEX_FLOATS * Float.BYTES);
        float[] vertices = wire.floats((long) count * VERTEX_FLOATS);
        float[] switches = wire.floats(wire.count(Float.BYTES));
        List<Mesh> meshes = wire.list(17, row -> mesh(row, switches.length, count));
        List<Bone> bones = wire.list(
                82, row -> new Bone(name(row), (short) row.u16(), row.floats(3), row.floats(4), row.floats(12)));
        int weighted = wire.count(15);
        Fault.CORRUPT_TABLE.unless(weighted == (bones.size() > 1 ? count : 0), "its weights do not match its vertices");
        byte[] follows = new byte[3 * weighted];
        float[] weights = new float[3 * weighted];
        for (int at = 0; at < follows.length; at += 3) {
            for (int slot = 0; slot < 3; slot++) {
                follows[at + slot] = (byte) Wire.index(wire.u8(), bones.size(), "bone");
            }
            for (int slot = 0; slot < 3; slot++) {
                weights[at + slot] = wire.f32();
            }
        }
        List<Attachment> attachments = wire.list(53, row -> new Attachment(name(row), row.u8(), row.floats(12)));
        for (int bone = 0; bone < bones.size(); bone++) {
            Wire.index(bones.get(bone).parent + 1, bone + 1, "parent");
        }
        attachments.forEach(attachment -> Wire.index(attachment.bone, bones.size(), "bone"));
        return wire.finish(new Model(vertices, switches, meshes, bones, follows, weights, attachments));
    }

    private static String name(Wire wire) {
        return new String(wire.bytes(wire.i32()), StandardCharsets.UTF_8);
    }

    private static Mesh mesh(Wire wire, int levels, int vertices) {
        Mesh mesh = new Mesh(
                Wire.index(wire.u8(), levels, "level"),
                wire.i32(),
                wire.i32(),
                wire.i32(),
                wire.indices(3L * wire.count(3), vertices, "vertex"));
        Fault.CORRUPT_TABLE.unless(mesh.base != 0 && mesh.count != 0, "a mesh belongs to no body");
        return mesh;
    }

    public int vertexCount() {
        return vertices.length / VERTEX_FLOATS;
    }

    /** The vertices under a skinning matrix for each bone. Without any, they are as stored. */
    public float[] posed(List<float[]> pose) {
        if (pose.isEmpty()) {
            return vertices;
        }
        Fault.BAD_REFERENCE.unless(pose.size() == bones.size(), "a pose does not fit its model");
        float[] posed = vertices.clone();
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            int at = vertex * VERTEX_FLOATS;
            Arrays.fill(posed, at, at + 6, 0);
            for (int slot = 0; slot < (weights.length == 0 ? 1 : 3); slot++) {
                float[] matrix = pose.get(weights.length == 0 ? 0 : follows[3 * vertex + slot] & 0xff);
                float weight = weights.length == 0 ? 1 : weights[3 * vertex + slot];
                for (int row = 0; row < 3; row++) {
                    posed[at + row] += weight * (turned(matrix, row, at) + matrix[4 * row + 3]);
                    posed[at + 3 + row] += weight * turned(matrix, row, at + 3);
                }
            }
        }
        return posed;
    }

    private float turned(float[] matrix, int row, int at) {
        return matrix[4 * row] * vertices[at]
                + matrix[4 * row + 1] * vertices[at + 1]
                + matrix[4 * row + 2] * vertices[at + 2];
    }
}

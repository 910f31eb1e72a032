package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import src2mc.core.bundle.Wire;

/** {@code ambient.bin}: the bounced light at points of open space. */
public final class Ambient {
    /** A cube is the red, green and blue that sides facing +x, -x, +y, -y, +z and -z receive. */
    public static final int CUBE_FLOATS = 18;

    private static final int CUBE_BYTES = 24;
    private static final double NEAREST_SQUARED = 1 / 1024.0;

    private final float[] positions;
    private final byte[] luxels;
    /** For each leaf, its first cube and how many it has. */
    private final int[] ranges;

    Ambient(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2AM");
        int count = wire.count(3 * Float.BYTES + CUBE_BYTES);
        positions = new float[3 * count];
        luxels = new byte[CUBE_BYTES * count];
        for (int cube = 0; cube < count; cube++) {
            System.arraycopy(wire.floats(3), 0, positions, 3 * cube, 3);
            wire.slice(CUBE_BYTES).get(luxels, CUBE_BYTES * cube, CUBE_BYTES);
        }
        ranges = wire.finish(wire.varints(2L * wire.count(2)));
        for (int at = 0; at < ranges.length; at += 2) {
            Wire.index(ranges[at + 1] - 1, count - Wire.index(ranges[at], count, "cube"), "cube");
        }
    }

    public int cubeCount() {
        return positions.length / 3;
    }

    int leafCount() {
        return ranges.length / 2;
    }

    /** Writes the cube at a map-local point of a leaf. */
    public void sample(int leaf, double x, double y, double z, float[] cube) {
        Arrays.fill(cube, 0);
        double total = 0;
        for (int at = ranges[2 * leaf]; at < ranges[2 * leaf] + ranges[2 * leaf + 1]; at++) {
            double dx = positions[3 * at] - x;
            double dy = positions[3 * at + 1] - y;
            double dz = positions[3 * at + 2] - z;
            double weight = 1 / (dx * dx + dy * dy + dz * dz + NEAREST_SQUARED);
            total += weight;
            for (int part = 0; part < CUBE_FLOATS; part++) {
                cube[part] += (float) weight * Lightmaps.luxel(luxels, CUBE_BYTES * at + part / 3 * 4, part % 3);
            }
        }
        for (int part = 0; part < CUBE_FLOATS; part++) {
            cube[part] /= (float) total;
        }
    }
}

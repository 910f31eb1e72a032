package src2mc.core.animation;

import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** Moves as the bundle has them: three rows of four floats. Nothing here but {@link #toPose} allocates. */
public final class Matrices {
    public static final int FLOATS = 12;

    private Matrices() {}

    public static void set(float[] matrix, Pose pose) {
        setTurn(matrix, pose.x(), pose.y(), pose.z(), pose.w());
        for (int row = 0; row < 3; row++) {
            matrix[4 * row + 3] = (float) pose.origin().get(row);
        }
    }

    /** From a position and a rotation that lie one after the other. */
    static void set(float[] matrix, float[] values, int at) {
        setTurn(matrix, values[at + 3], values[at + 4], values[at + 5], values[at + 6]);
        for (int row = 0; row < 3; row++) {
            matrix[4 * row + 3] = values[at + row];
        }
    }

    private static void setTurn(float[] matrix, double x, double y, double z, double w) {
        matrix[0] = (float) (1 - 2 * (y * y + z * z));
        matrix[1] = (float) (2 * (x * y - z * w));
        matrix[2] = (float) (2 * (x * z + y * w));
        matrix[4] = (float) (2 * (x * y + z * w));
        matrix[5] = (float) (1 - 2 * (x * x + z * z));
        matrix[6] = (float) (2 * (y * z - x * w));
        matrix[8] = (float) (2 * (x * z - y * w));
        matrix[9] = (float) (2 * (y * z + x * w));
        matrix[10] = (float) (1 - 2 * (x * x + y * y));
    }

    /** Writes where a point goes into another array. */
    public static void move(float[] matrix, float[] point, float[] moved) {
        for (int row = 0; row < 3; row++) {
            int at = 4 * row;
            moved[row] = matrix[at] * point[0] + matrix[at + 1] * point[1] + matrix[at + 2] * point[2] + matrix[at + 3];
        }
    }

    /** Makes {@code product}, which is neither of the others, move by {@code inner} and then by {@code outer}. */
    static void multiply(float[] outer, float[] inner, float[] product) {
        for (int row = 0; row < FLOATS; row += 4) {
            for (int column = 0; column < 4; column++) {
                product[row + column] = outer[row] * inner[column]
                        + outer[row + 1] * inner[4 + column]
                        + outer[row + 2] * inner[8 + column];
            }
            product[row + 3] += outer[row + 3];
        }
    }

    /** Gives a quaternion the length 1. */
    static void normalize(float[] values, int at) {
        double squared = 0;
        for (int part = at; part < at + 4; part++) {
            squared += values[part] * values[part];
        }
        float scale = squared > 0 ? (float) (1 / Math.sqrt(squared)) : 0;
        for (int part = at; part < at + 4; part++) {
            values[part] *= scale;
        }
    }

    /** Of a matrix that does not scale. */
    public static Pose toPose(float[] m) {
        // Each row is the quaternion times four times one of its parts. That of the largest part is the most exact.
        double[][] rows = {
            {1 + m[0] - m[5] - m[10], m[1] + m[4], m[2] + m[8], m[9] - m[6]},
            {m[1] + m[4], 1 - m[0] + m[5] - m[10], m[6] + m[9], m[2] - m[8]},
            {m[2] + m[8], m[6] + m[9], 1 - m[0] - m[5] + m[10], m[4] - m[1]},
            {m[9] - m[6], m[2] - m[8], m[4] - m[1], 1 + m[0] + m[5] + m[10]}
        };
        int largest = 3;
        for (int part = 0; part < 3; part++) {
            largest = rows[part][part] > rows[largest][largest] ? part : largest;
        }
        double[] q = rows[largest];
        double length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
        return new Pose(new Vec3(m[3], m[7], m[11]), q[0] / length, q[1] / length, q[2] / length, q[3] / length);
    }
}

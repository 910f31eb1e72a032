package src2mc.render.plan;

import java.util.Arrays;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;

/** Boxes as six floats: the least x, y and z, and then the greatest. */
public final class Boxes {
    private Boxes() {}

    /** A box that holds nothing yet. */
    public static float[] empty() {
        float[] box = new float[6];
        clear(box);
        return box;
    }

    public static void clear(float[] box) {
        Arrays.fill(box, 0, 3, Float.MAX_VALUE);
        Arrays.fill(box, 3, 6, -Float.MAX_VALUE);
    }

    public static void grow(float[] box, float x, float y, float z) {
        box[0] = Math.min(box[0], x);
        box[1] = Math.min(box[1], y);
        box[2] = Math.min(box[2], z);
        box[3] = Math.max(box[3], x);
        box[4] = Math.max(box[4], y);
        box[5] = Math.max(box[5], z);
    }

    public static void grow(float[] box, float[] other) {
        if (other[0] <= other[3]) {
            grow(box, other[0], other[1], other[2]);
            grow(box, other[3], other[4], other[5]);
        }
    }

    /** Grows a box around another that a matrix has moved. */
    public static void growByMoved(float[] box, float[] other, float[] matrix) {
        for (int row = 0; row < 3 && other[0] <= other[3]; row++) {
            float least = matrix[4 * row + 3];
            float most = least;
            for (int axis = 0; axis < 3; axis++) {
                float factor = matrix[4 * row + axis];
                least += factor * other[factor < 0 ? 3 + axis : axis];
                most += factor * other[factor < 0 ? axis : 3 + axis];
            }
            box[row] = Math.min(box[row], least);
            box[3 + row] = Math.max(box[3 + row], most);
        }
    }

    public static boolean holds(float[] box, float[] inner) {
        for (int axis = 0; axis < 3; axis++) {
            if (inner[axis] < box[axis] || inner[3 + axis] > box[3 + axis]) {
                return false;
            }
        }
        return true;
    }

    static float[] of(Bounds bounds) {
        Cell min = bounds.min();
        Cell max = bounds.max();
        return new float[] {min.x(), min.y(), min.z(), max.x() + 1, max.y() + 1, max.z() + 1};
    }

    public static float[] centre(float[] box) {
        return new float[] {(box[0] + box[3]) / 2, (box[1] + box[4]) / 2, (box[2] + box[5]) / 2};
    }

    /** Whether they share some room, or would if one were grown by {@code slack}. */
    public static boolean overlap(float[] one, float[] other, float slack) {
        for (int axis = 0; axis < 3; axis++) {
            if (one[axis] - slack >= other[3 + axis] || other[axis] - slack >= one[3 + axis]) {
                return false;
            }
        }
        return true;
    }

    /** From a point to the nearest point of a box. */
    public static double distance(float[] box, double x, double y, double z) {
        double dx = Math.max(0, Math.max(box[0] - x, x - box[3]));
        double dy = Math.max(0, Math.max(box[1] - y, y - box[4]));
        double dz = Math.max(0, Math.max(box[2] - z, z - box[5]));
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}

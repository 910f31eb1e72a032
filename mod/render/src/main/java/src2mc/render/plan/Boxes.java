package src2mc.render.plan;

import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;

/** Boxes as six floats: the least x, y and z, and then the greatest. */
public final class Boxes {
    private Boxes() {}

    /** A box that holds nothing yet. */
    static float[] empty() {
        float far = Float.MAX_VALUE;
        return new float[] {far, far, far, -far, -far, -far};
    }

    public static void grow(float[] box, float x, float y, float z) {
        box[0] = Math.min(box[0], x);
        box[1] = Math.min(box[1], y);
        box[2] = Math.min(box[2], z);
        box[3] = Math.max(box[3], x);
        box[4] = Math.max(box[4], y);
        box[5] = Math.max(box[5], z);
    }

    static void grow(float[] box, float[] other) {
        if (other[0] <= other[3]) {
            grow(box, other[0], other[1], other[2]);
            grow(box, other[3], other[4], other[5]);
        }
    }

    static float[] of(Bounds bounds) {
        Cell min = bounds.min();
        Cell max = bounds.max();
        return new float[] {min.x(), min.y(), min.z(), max.x() + 1, max.y() + 1, max.z() + 1};
    }

    static float[] centre(float[] box) {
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

package src2mc.core.table;

import java.util.Map;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;
import src2mc.core.bundle.Wire;

/**
 * {@code prop_light.json}: the light that is baked for static props.
 *
 * @param colors how many vertex colours its images hold
 * @param props by ID
 */
public record PropLight(int colors, Map<String, Baked> props) {
    public static final int IMAGE_SIDE = 1024;

    private static final int MOST_COLORS = 1 << 28;

    /**
     * @param origin where its ambient light is looked up
     * @param colors its first colour and how many it has, or null
     */
    public record Baked(float[] origin, int[] colors) {}

    public PropLight {
        props = Map.copyOf(props);
        Fault.LIMIT_EXCEEDED.unless(colors >= 0 && colors <= MOST_COLORS, "it has too many colours");
        for (Baked baked : props.values()) {
            Json.requireLength(3, baked.origin);
            if (baked.colors != null) {
                Wire.index(baked.colors[1], colors + 1 - Wire.index(baked.colors[0], colors + 1, "colour"), "colour");
            }
        }
    }

    /** Rows in all the images together. */
    public int rows() {
        return Math.ceilDiv(colors, IMAGE_SIDE);
    }
}

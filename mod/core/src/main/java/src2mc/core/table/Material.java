package src2mc.core.table;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import src2mc.core.bundle.Json;

/**
 * How a surface looks. Maps in it are by texture slot.
 *
 * @param selfIllumination null if it does not glow
 */
public record Material(
        String name,
        String status,
        String shader,
        float[] averageColor,
        float[] color,
        Blend blend,
        float opacity,
        boolean twoSided,
        boolean lit,
        String surfaceProperty,
        Map<String, Integer> textures,
        List<String> flags,
        float[] selfIllumination,
        Map<String, float[][]> transforms,
        Map<String, float[]> scrolls,
        Map<String, Frames> animations) {

    /** How it combines with what is behind it. */
    public enum Blend {
        @SerializedName("opaque")
        OPAQUE,
        @SerializedName("cutout")
        CUTOUT,
        @SerializedName("translucent")
        TRANSLUCENT,
        @SerializedName("additive")
        ADDITIVE,
        @SerializedName("modulate")
        MODULATE
    }

    /** Textures that take turns, so many in a second. */
    public record Frames(int[] textures, float rate) {}

    public Material {
        Objects.requireNonNull(name);
        Objects.requireNonNull(blend);
        Json.requireLength(3, averageColor, color, Objects.requireNonNullElse(selfIllumination, color));
        textures = Json.orEmpty(textures);
        flags = Json.orEmpty(flags);
        transforms = Json.orEmpty(transforms);
        scrolls = Json.orEmpty(scrolls);
        animations = Json.orEmpty(animations);
        transforms.values().forEach(rows -> Json.requireLength(3, rows[0], rows[1]));
        scrolls.values().forEach(speed -> Json.requireLength(2, speed));
    }

    /** Any other is drawn as a faint checker in its average colour. */
    public boolean isHandled() {
        return "handled".equals(status);
    }
}

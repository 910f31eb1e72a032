package src2mc.core.table;

import java.util.List;
import java.util.Objects;
import src2mc.core.bundle.Json;

/** {@code world_lights.json}: the lamps whose light is baked into the map. */
public record WorldLights(List<Lamp> lights) {
    /**
     * @param cluster null if unknown
     * @param radius null for no limit
     * @param cone the inner and outer cosines and the exponent, or null
     */
    public record Lamp(
            String kind,
            float[] position,
            float[] direction,
            float[] color,
            int style,
            Integer cluster,
            float[] falloff,
            Float radius,
            float[] cone,
            boolean inAmbient) {
        public Lamp {
            Json.requireLength(3, position, direction, color, falloff, Objects.requireNonNullElse(cone, color));
        }

        public boolean isSun() {
            return "sun".equals(kind);
        }
    }

    public WorldLights {
        lights = List.copyOf(lights);
    }
}

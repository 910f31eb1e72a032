package src2mc.core.table;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import src2mc.core.bundle.Json;

/** {@code surface_properties.json}: what surfaces are made of. */
public record SurfaceProperties(Map<String, Property> surfaces) {
    static final SurfaceProperties NONE = new SurfaceProperties(Map.of());

    private static final Property PLAIN = new Property("C", Map.of());

    /** {@code sounds} are keys of {@link Sounds}, under {@code stepleft}, {@code break} and the like. */
    public record Property(String gameMaterial, Map<String, String> sounds) {
        public Property {
            Objects.requireNonNull(gameMaterial);
            sounds = Json.orEmpty(sounds);
        }
    }

    public SurfaceProperties {
        surfaces = Map.copyOf(surfaces);
    }

    /** A name that is null or unknown stands for {@code default}. */
    public Property of(String name) {
        Property fallback = surfaces.getOrDefault("default", PLAIN);
        return name == null ? fallback : surfaces.getOrDefault(name.toLowerCase(Locale.ROOT), fallback);
    }
}

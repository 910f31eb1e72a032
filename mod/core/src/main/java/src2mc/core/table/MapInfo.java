package src2mc.core.table;

import java.util.Map;
import java.util.Objects;
import src2mc.core.bundle.Json;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;

/**
 * {@code map.json}.
 *
 * @param bounds null for a map with nothing in it
 */
public record MapInfo(String name, Bounds bounds, Cell anchor, Start start, Map<String, Table> tables) {
    /** A player's feet, and view in degrees: yaw 0 looks along +x and 90 along -z; positive pitch looks down. */
    public record Start(float[] position, float yaw, float pitch) {
        public Start {
            Json.requireLength(3, position);
        }
    }

    public record Table(String path, int version, boolean required) {}

    public MapInfo {
        Objects.requireNonNull(name);
        Objects.requireNonNull(anchor);
        Objects.requireNonNull(start);
        tables = Map.copyOf(tables);
    }
}

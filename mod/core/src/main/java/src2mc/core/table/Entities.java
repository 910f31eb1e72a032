package src2mc.core.table;

import java.util.List;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;
import src2mc.core.logic.Text;

/** {@code entities.json}: the map's entities, in its order. */
public record Entities(List<Entity> entities) {
    /** {@code times} is -1 for no limit. */
    public record Output(String event, String target, String input, String parameter, float delay, int times) {}

    /** A convex volume: a point p is inside if {@code (x, y, z) . p <= d} for each plane. */
    public record Brush(int contents, float[][] planes) {
        public Brush {
            Json.requireLength(4, planes);
        }
    }

    /** Its keys and values are as the map has them, in Source's units. */
    public record Entity(List<List<String>> keyvalues, List<Output> outputs, List<Brush> brushes) {
        public Entity {
            keyvalues = keyvalues.stream().map(List::copyOf).toList();
            Fault.CORRUPT_TABLE.unless(keyvalues.stream().allMatch(pair -> pair.size() == 2), "a key has no value");
            outputs = Json.orEmpty(outputs);
            brushes = Json.orEmpty(brushes);
        }

        /** The last value under a key in any case, or an empty string. */
        public String get(String key) {
            for (List<String> pair : keyvalues.reversed()) {
                if (pair.getFirst().equalsIgnoreCase(key)) {
                    return pair.getLast();
                }
            }
            return "";
        }

        /** The integer that a key's value starts with, or 0. */
        public int integer(String key) {
            return Text.integer(get(key));
        }
    }

    public Entities {
        entities = List.copyOf(entities);
    }
}

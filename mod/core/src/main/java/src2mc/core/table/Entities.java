package src2mc.core.table;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;

/** {@code entities.json}: the map's entities, in its order. */
public record Entities(List<Entity> entities) {
    private static final Pattern LEADING_INTEGER = Pattern.compile("\\s*([-+]?\\d{1,18})");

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
            Matcher digits = LEADING_INTEGER.matcher(get(key));
            return digits.lookingAt() ? (int) Long.parseLong(digits.group(1)) : 0;
        }
    }

    public Entities {
        entities = List.copyOf(entities);
    }
}

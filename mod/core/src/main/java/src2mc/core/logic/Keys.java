package src2mc.core.logic;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;

/** An entity's keys. Ask for them in lower case. One that is absent is empty, or 0. */
public final class Keys {
    private final Map<String, String> written;
    /** What a template made different in a copy. */
    final Map<String, String> copied;
    /** What {@code AddOutput} has set since. */
    final Map<String, String> changed = new TreeMap<>();

    Keys(Map<String, String> written, Map<String, String> copied) {
        this.written = written;
        this.copied = new TreeMap<>(copied);
    }

    public static Keys of(Entities.Entity record) {
        Map<String, String> written = new LinkedHashMap<>();
        record.keyvalues().forEach(pair -> written.put(Text.lower(pair.getFirst()), pair.getLast()));
        return new Keys(written, Map.of());
    }

    Keys copy(Map<String, String> different) {
        return new Keys(written, different);
    }

    /** As the map has them. */
    public Map<String, String> written() {
        return Collections.unmodifiableMap(written);
    }

    public boolean has(String key) {
        return !text(key).isEmpty();
    }

    public String text(String key) {
        return changed.getOrDefault(key, copied.getOrDefault(key, written.getOrDefault(key, "")));
    }

    public int integer(String key) {
        return Text.integer(text(key));
    }

    public boolean isOn(String key) {
        return integer(key) != 0;
    }

    public float number(String key) {
        return Text.number(text(key));
    }

    public float number(String key, float ifAbsent) {
        return has(key) ? number(key) : ifAbsent;
    }

    public Vec3 vector(String key) {
        return Text.vector(text(key));
    }
}

package src2mc.core.logic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds entities by name and by class. A {@code *} matches any rest, and matches come by rising ID. */
final class Names {
    private static final Comparator<Entity> BY_ID = Comparator.comparingInt(Entity::id);

    private final Table byName = new Table();
    private final Table byClass = new Table();

    void add(Entity entity) {
        byName.add(entity.name(), entity);
        byClass.add(entity.className(), entity);
    }

    void remove(Entity entity) {
        byName.remove(entity.name(), entity);
        byClass.remove(entity.className(), entity);
    }

    List<Entity> named(String pattern) {
        return byName.matching(pattern);
    }

    List<Entity> ofClass(String pattern) {
        return byClass.matching(pattern);
    }

    private static final class Table {
        private final Map<String, List<Entity>> exact = new HashMap<>();
        private final NavigableMap<String, List<Entity>> sorted = new TreeMap<>();

        void add(String key, Entity entity) {
            if (!key.isEmpty()) {
                List<Entity> all = exact.computeIfAbsent(key, absent -> new ArrayList<>(1));
                all.add(~Collections.binarySearch(all, entity, BY_ID), entity);
                sorted.put(key, all);
            }
        }

        void remove(String key, Entity entity) {
            List<Entity> all = exact.get(key);
            if (all != null && all.remove(entity) && all.isEmpty()) {
                exact.remove(key);
                sorted.remove(key);
            }
        }

        /** A copy, since an input may add and remove entities. */
        List<Entity> matching(String pattern) {
            int star = pattern.indexOf('*');
            if (star < 0) {
                return List.copyOf(exact.getOrDefault(pattern, List.of()));
            }
            String start = pattern.substring(0, star);
            List<Entity> all = new ArrayList<>();
            sorted.subMap(start, start + Character.MAX_VALUE).values().forEach(all::addAll);
            all.sort(BY_ID);
            return all;
        }
    }
}

package src2mc.core.logic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** What Source calls thinks. Those of one tick run by rising entity. */
final class Timers {
    record Timer(long tick, int entity, String name) implements Comparable<Timer> {
        @Override
        public int compareTo(Timer other) {
            int order = tick != other.tick ? Long.compare(tick, other.tick) : Integer.compare(entity, other.entity);
            return order != 0 ? order : name.compareTo(other.name);
        }
    }

    private final TreeSet<Timer> byTime = new TreeSet<>();
    private final Map<Integer, Map<String, Timer>> byEntity = new HashMap<>();

    void set(int entity, String name, long tick) {
        cancel(entity, name);
        Timer timer = new Timer(tick, entity, name);
        byEntity.computeIfAbsent(entity, absent -> new HashMap<>(2)).put(name, timer);
        byTime.add(timer);
    }

    void cancel(int entity, String name) {
        Map<String, Timer> own = byEntity.get(entity);
        Timer timer = own == null ? null : own.remove(name);
        if (timer != null) {
            byTime.remove(timer);
        }
    }

    void cancelAll(int entity) {
        Map<String, Timer> own = byEntity.remove(entity);
        if (own != null) {
            own.values().forEach(byTime::remove);
        }
    }

    /** The tick at which a timer runs out, or null. */
    Long due(int entity, String name) {
        Timer timer = byEntity.getOrDefault(entity, Map.of()).get(name);
        return timer == null ? null : timer.tick;
    }

    /** Removes and returns the next that has run out, or null. */
    Timer take(long tick) {
        if (byTime.isEmpty() || byTime.first().tick > tick) {
            return null;
        }
        Timer timer = byTime.pollFirst();
        byEntity.get(timer.entity).remove(timer.name);
        return timer;
    }

    List<Timer> all() {
        return List.copyOf(byTime);
    }
}

package src2mc.core.logic.touch;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import src2mc.core.space.Cuboid;

/** Finds the triggers near a box, by the columns of the map that they stand in. */
final class TriggerGrid {
    private static final double COLUMN = 512;
    private static final int MOST_COLUMNS = 64;
    /** The one key of all that is too large for columns. */
    private static final long EVERYWHERE = Long.MIN_VALUE;

    private final Map<Long, Set<Trigger>> columns = new HashMap<>();
    private final Map<Trigger, Cuboid> extents = new HashMap<>();

    boolean isEmpty() {
        return extents.isEmpty();
    }

    void put(Trigger trigger, Cuboid extent) {
        remove(trigger);
        extents.put(trigger, extent);
        for (long key : keys(extent)) {
            columns.computeIfAbsent(key, absent -> new LinkedHashSet<>()).add(trigger);
        }
    }

    void remove(Trigger trigger) {
        Cuboid extent = extents.remove(trigger);
        for (long key : extent == null ? new long[0] : keys(extent)) {
            columns.computeIfPresent(key, (same, column) -> column.remove(trigger) && column.isEmpty() ? null : column);
        }
    }

    /** In no order. */
    List<Trigger> meeting(Cuboid box) {
        Set<Trigger> found = new LinkedHashSet<>();
        long[] keys = keys(box);
        gather(keys[0] == EVERYWHERE ? extents.keySet() : columns.get(EVERYWHERE), box, found);
        for (long key : keys) {
            gather(columns.get(key), box, found);
        }
        return new ArrayList<>(found);
    }

    private void gather(Collection<Trigger> column, Cuboid box, Set<Trigger> found) {
        for (Trigger trigger : column == null ? List.<Trigger>of() : column) {
            if (extents.get(trigger).meets(box)) {
                found.add(trigger);
            }
        }
    }

    private static long[] keys(Cuboid box) {
        long x = column(box.min().x());
        long y = column(box.min().y());
        long width = column(box.max().x()) - x + 1;
        long count = width * (column(box.max().y()) - y + 1);
        if (count < 1 || count > MOST_COLUMNS) {
            return new long[] {EVERYWHERE};
        }
        long[] keys = new long[(int) count];
        for (int at = 0; at < count; at++) {
            keys[at] = (x + at % width << Short.SIZE) + y + at / width;
        }
        return keys;
    }

    private static long column(double coordinate) {
        return Math.clamp((long) Math.floor(coordinate / COLUMN), Short.MIN_VALUE, Short.MAX_VALUE);
    }
}

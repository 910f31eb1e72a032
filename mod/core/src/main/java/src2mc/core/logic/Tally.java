package src2mc.core.logic;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a map's logic has done, and what it could not do. */
public final class Tally {
    private static final int MOST_KINDS = 1000;

    private long events;
    private TreeMap<String, Long> unhandled = new TreeMap<>();

    /** How many events have arrived. */
    public long events() {
        return events;
    }

    /** How often each {@code class.input} was sent and not handled. */
    public SortedMap<String, Long> unhandled() {
        return Collections.unmodifiableSortedMap(unhandled);
    }

    void arrived() {
        events++;
    }

    public void missed(Entity receiver, String input) {
        String kind = receiver.className() + "." + input;
        if (unhandled.size() < MOST_KINDS || unhandled.containsKey(kind)) {
            unhandled.merge(kind, 1L, Long::sum);
        }
    }
}

package src2mc.render.gl;

import java.util.Map;
import java.util.TreeMap;

/** Hands out ranges of indices, each in the first gap that holds it. */
public final class Ranges {
    /** The end of each range that is taken, by its start. */
    private final TreeMap<Integer, Integer> taken = new TreeMap<>();
    /** No gap lies before this. */
    private int dense;

    public int take(int length) {
        int room = Math.max(1, length);
        int start = dense;
        for (Map.Entry<Integer, Integer> range : taken.tailMap(dense).entrySet()) {
            if (range.getKey() - start >= room) {
                break;
            }
            dense = dense == range.getKey() ? range.getValue() : dense;
            start = range.getValue();
        }
        claim(start, length);
        return start;
    }

    /** Takes a range that is known to be free. Even an empty one takes an index. */
    public void claim(int start, int length) {
        taken.put(start, start + Math.max(1, length));
    }

    public void free(int start) {
        taken.remove(start);
        dense = Math.min(dense, start);
    }
}

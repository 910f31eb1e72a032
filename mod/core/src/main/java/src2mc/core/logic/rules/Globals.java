package src2mc.core.logic.rules;

import java.util.TreeMap;
import src2mc.core.logic.Text;

/** The states of {@code env_global}, which all maps of a world share. Its fields are the saved format. */
public final class Globals {
    private static final int MOST_STATES = 4096;

    /** In the order of Source's numbers. */
    enum State {
        OFF,
        ON,
        DEAD
    }

    record Value(State state, int counter) {}

    private TreeMap<String, Value> values = new TreeMap<>();

    Value get(String name, State ifAbsent) {
        return values.getOrDefault(Text.lower(name), new Value(ifAbsent, 0));
    }

    void put(String name, Value value) {
        if (values.size() < MOST_STATES || values.containsKey(Text.lower(name))) {
            values.put(Text.lower(name), value);
        }
    }
}

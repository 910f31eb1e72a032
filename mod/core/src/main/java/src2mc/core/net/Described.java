package src2mc.core.net;

import java.util.List;

/**
 * All that clients know of one entity.
 *
 * @param source its index in the map's entities, or that of its original
 */
public record Described(int id, int source, List<Fact> facts) {
    /** Its fact of a type, or null. */
    public <T extends Fact> T fact(Class<T> type) {
        for (int at = 0; at < facts.size(); at++) {
            if (type.isInstance(facts.get(at))) {
                return type.cast(facts.get(at));
            }
        }
        return null;
    }
}

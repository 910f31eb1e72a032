package src2mc.core.net;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import src2mc.core.space.Pose;
import src2mc.core.table.MapData;

/** What a client knows of one placement whose logic runs. An entity that is not here has no facts, or is gone. */
public final class Mirror {
    private final String entitiesHash;
    private final SortedMap<Integer, Described> entities = new TreeMap<>();
    private final Map<Integer, Described> before = new HashMap<>();
    private double time;
    private double lastTime;
    private long revision;

    Mirror(Message.Update first) {
        entitiesHash = first.entities();
        time = first.time();
    }

    /** Whether its indices are those of this build of the map. For a moment after a rebuild, they may not be. */
    public boolean fits(MapData map) {
        return map.table("entities").orElseThrow().hash().equals(entitiesHash);
    }

    /** By rising ID. */
    public Collection<Described> entities() {
        return Collections.unmodifiableCollection(entities.values());
    }

    /** Or null. */
    public Described entity(int id) {
        return entities.get(id);
    }

    /** An entity's fact of a type, or null. */
    public <T extends Fact> T fact(int id, Class<T> type) {
        Described entity = entities.get(id);
        return entity == null ? null : entity.fact(type);
    }

    /** Rises whenever a fact changes. */
    public long revision() {
        return revision;
    }

    /** The map's seconds. {@code phase} runs from 0 where the last step began to 1 where it ended. */
    public double time(double phase) {
        return lastTime + (time - lastTime) * phase;
    }

    /** Where an entity is at a phase of the last step, or null if it has no {@link Appearance}. */
    public Pose pose(int id, double phase) {
        Appearance now = fact(id, Appearance.class);
        Described earlier = before.get(id);
        Appearance then = earlier == null ? null : earlier.fact(Appearance.class);
        if (now == null || then == null || phase >= 1) {
            return now == null ? null : now.pose();
        }
        return then.pose().towards(now.pose(), phase);
    }

    /** The entities that changed in the last step. */
    public Set<Integer> changed() {
        return Collections.unmodifiableSet(before.keySet());
    }

    /** Starts a client's tick: what is not told of again stands still. */
    void rest() {
        before.clear();
        lastTime = time;
    }

    void apply(Message.Update update) {
        time = update.time();
        for (Described entity : update.changes()) {
            Described earlier =
                    entity.facts().isEmpty() ? entities.remove(entity.id()) : entities.put(entity.id(), entity);
            before.putIfAbsent(entity.id(), earlier);
            revision++;
        }
    }
}

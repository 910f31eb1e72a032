package src2mc.core.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import src2mc.core.net.Cue;
import src2mc.core.net.Described;
import src2mc.core.net.Fact;

/** What has changed in a map since its clients were last told. */
public final class News {
    private static final int MOST_CUES = 256;

    /** @param listener the one player that it is for, or null for all */
    public record Addressed(Cue cue, UUID listener) {}

    private final List<Entity> changed = new ArrayList<>();
    private final Map<Integer, Entity> described = new TreeMap<>();
    private final List<Addressed> cues = new ArrayList<>();

    void changed(Entity entity) {
        if (!entity.isNews) {
            entity.isNews = true;
            changed.add(entity);
        }
    }

    /** Tells every client of something that happens once. */
    public void cue(Cue cue) {
        add(new Addressed(cue, null));
    }

    public void cue(Cue cue, Player listener) {
        add(new Addressed(cue, listener.who()));
    }

    private void add(Addressed cue) {
        if (cues.size() < MOST_CUES) {
            cues.add(cue);
        }
    }

    /** The entities whose facts differ from when this was last called. One that is gone has none. */
    public List<Described> takeChanges() {
        List<Described> changes = new ArrayList<>();
        for (Entity entity : changed) {
            entity.isNews = false;
            List<Fact> facts = new ArrayList<>(2);
            if (!entity.isRemoved()) {
                entity.describe(facts::add);
            }
            if (!facts.equals(entity.told)) {
                changes.add(tell(entity, facts));
            }
        }
        changed.clear();
        return changes;
    }

    private Described tell(Entity entity, List<Fact> facts) {
        if (facts.isEmpty()) {
            described.remove(entity.id());
        } else if (entity.told.isEmpty()) {
            described.put(entity.id(), entity);
        }
        entity.told = facts;
        return new Described(entity.id(), entity.source(), facts);
    }

    public List<Addressed> takeCues() {
        List<Addressed> taken = List.copyOf(cues);
        cues.clear();
        return taken;
    }

    /** All that {@link #takeChanges} has told so far, for one who comes late. */
    public List<Described> all() {
        return described.values().stream()
                .map(entity -> new Described(entity.id(), entity.source(), entity.told))
                .toList();
    }
}

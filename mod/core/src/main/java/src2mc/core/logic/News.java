package src2mc.core.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import src2mc.core.net.Cue;
import src2mc.core.net.Described;
import src2mc.core.net.Fact;

/** What has changed in a map since its clients were last told. */
public final class News {
    private static final int MOST_CUES = 256;

    /** @param listener the one player that it is for, or null for all */
    public record Addressed(Cue cue, UUID listener) {}

    private final Set<Entity> changed = new LinkedHashSet<>();
    private final Map<Integer, Described> told = new HashMap<>();
    private final List<Addressed> cues = new ArrayList<>();

    void changed(Entity entity) {
        changed.add(entity);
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
            List<Fact> facts = new ArrayList<>();
            if (!entity.isRemoved()) {
                entity.describe(facts::add);
            }
            Described now = new Described(entity.id(), entity.source(), facts);
            Described before = facts.isEmpty() ? told.remove(entity.id()) : told.put(entity.id(), now);
            if (before == null ? !facts.isEmpty() : !before.equals(now)) {
                changes.add(now);
            }
        }
        changed.clear();
        return changes;
    }

    public List<Addressed> takeCues() {
        List<Addressed> taken = List.copyOf(cues);
        cues.clear();
        return taken;
    }

    /** All that {@link #takeChanges} has told so far, for one who comes late. */
    public List<Described> all() {
        return told.values().stream()
                .sorted(Comparator.comparingInt(Described::id))
                .toList();
    }
}

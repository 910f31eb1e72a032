package src2mc.core.logic.rules;

import java.util.List;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;

/** {@code multisource}: an AND gate over the entities whose {@code target} it is, which can lock doors and buttons. */
public final class Master extends Entity {
    private static final int MOST_SOURCES = 32;

    private List<Integer> sources = List.of();
    private int sourcesOn;
    private boolean isReady;

    Master(Birth birth) {
        super(birth);
    }

    /** Whether what has this {@code master} key may act. It may where the name is empty, or is no master's. */
    public static boolean isTriggered(Logic logic, String masterName, Entity activator) {
        return masterName.isEmpty()
                || !(logic.first(masterName, null, new Input("", activator, null)) instanceof Master master)
                || master.isOpen();
    }

    @Override
    protected void spawn() {
        after(0.1, "register");
    }

    @Override
    protected void timer(String timer) {
        sources = logic.entities().stream()
                .filter(entity ->
                        !name().isEmpty() && entity.keys().text("target").equalsIgnoreCase(name()))
                .limit(MOST_SOURCES)
                .map(Entity::id)
                .toList();
        isReady = true;
    }

    /** As in Source, a caller that is not a source counts as the last one. */
    @Override
    public void use(Entity activator, Entity caller) {
        int source = caller == null ? -1 : sources.indexOf(caller.id());
        if (!sources.isEmpty()) {
            sourcesOn ^= 1 << (source < 0 ? sources.size() - 1 : source);
        }
        if (isOpen()) {
            fire("ontrigger", activator);
        }
    }

    private boolean isOpen() {
        return isReady && Integer.bitCount(sourcesOn) == sources.size() && Global.allows(logic, keys);
    }
}

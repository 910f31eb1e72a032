package src2mc.core.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;

/** A map's waiting events, and their arrival. */
final class Events {
    /** How many events a map may be ahead of its allowance. */
    private static final int MOST_AT_ONCE = 10_000;

    private static final int ALLOWED_IN_A_TICK = 500;
    private static final int MOST_PENDING = 50_000;
    /** So many receivers of one event count as another event. */
    private static final int RECEIVERS_AS_ONE = 8;
    /** Making an entity counts as so many events. */
    private static final int COST_OF_A_COPY = 4;

    final PriorityQueue<Event> pending = new PriorityQueue<>();

    private final Logic logic;

    Events(Logic logic) {
        this.logic = logic;
    }

    void add(String target, Entity receiver, String input, Input given, double delay) {
        pending.add(new Event(logic.time() + delay, logic.clock.nextSerial++, target, receiver, input, given));
        if (pending.size() > MOST_PENDING) {
            thin();
        }
    }

    /** Drops the commonest kinds of event, which are those that multiply, so that the rest of the map goes on. */
    private void thin() {
        Map<String, Integer> counts = new TreeMap<>();
        pending.forEach(event -> counts.merge(kind(event), 1, Integer::sum));
        List<String> kinds = new ArrayList<>(counts.keySet());
        kinds.sort(Comparator.comparing(counts::get).reversed());
        Set<String> dropped = new HashSet<>();
        int left = pending.size();
        for (int at = 0; left > MOST_PENDING / 2; at++) {
            dropped.add(kinds.get(at));
            left -= counts.get(kinds.get(at));
        }
        pending.removeIf(event -> dropped.contains(kind(event)));
        logic.warn(
                "endless_chain",
                MOST_PENDING + " events were waiting, and those for " + kinds.getFirst()
                        + " were dropped; look for outputs that multiply");
    }

    private static String kind(Event event) {
        return event.target() + "." + event.input();
    }

    /** Delivers all that are due in a tick, with those that they cause. */
    void deliver(double now) {
        Logic.Clock clock = logic.clock;
        clock.overdraft = Math.clamp(clock.overdraft - ALLOWED_IN_A_TICK, 0, MOST_AT_ONCE - ALLOWED_IN_A_TICK);
        while (!pending.isEmpty() && pending.peek().time() <= now) {
            if (clock.overdraft >= MOST_AT_ONCE) {
                cutOff(now);
                return;
            }
            int firstCopy = clock.nextId;
            Event event = pending.poll();
            Input given = present(event.given());
            List<Entity> receivers =
                    event.receiver() != null ? List.of(event.receiver()) : logic.targets(event.target(), given);
            logic.tally().arrived();
            logic.host().trace(event, receivers);
            receivers.forEach(receiver -> logic.deliver(receiver, event.input(), given));
            clock.overdraft += 1 + receivers.size() / RECEIVERS_AS_ONE + (clock.nextId - firstCopy) * COST_OF_A_COPY;
        }
    }

    private void cutOff(double now) {
        logic.warn(
                "endless_chain",
                "outputs fire one another without end, at " + kind(pending.peek())
                        + ", and were cut off; give one of them a delay");
        pending.removeIf(event -> event.time() <= now);
    }

    /** As with Source's handles, an activator that has been removed is none. */
    private static Input present(Input given) {
        boolean isGone = given.activator() != null && given.activator().isRemoved();
        return isGone ? new Input(given.value(), null, given.caller()) : given;
    }
}

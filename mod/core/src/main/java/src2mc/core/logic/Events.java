package src2mc.core.logic;

import java.util.List;
import java.util.PriorityQueue;

/** A map's waiting events, and their arrival. */
final class Events {
    private static final int MOST_IN_A_TICK = 10_000;
    private static final int MOST_PENDING = 50_000;
    /** So many receivers of one event count as another event. */
    private static final int RECEIVERS_AS_ONE = 8;

    final PriorityQueue<Event> pending = new PriorityQueue<>();

    private final Logic logic;

    Events(Logic logic) {
        this.logic = logic;
    }

    void add(String target, Entity receiver, String input, Input given, double delay) {
        if (pending.size() < MOST_PENDING) {
            pending.add(new Event(logic.time() + delay, logic.clock.nextSerial++, target, receiver, input, given));
        } else {
            logic.warn(
                    "endless_chain",
                    MOST_PENDING + " events are waiting, and more are dropped; look for outputs that multiply");
        }
    }

    /** Delivers all that are due, with those that they cause. */
    void deliver(double now) {
        for (int count = 0; !pending.isEmpty() && pending.peek().time() <= now; count++) {
            if (count >= MOST_IN_A_TICK) {
                cutOff(now);
                return;
            }
            Event event = pending.poll();
            Input given = present(event.given());
            List<Entity> receivers =
                    event.receiver() != null ? List.of(event.receiver()) : logic.targets(event.target(), given);
            logic.tally().arrived();
            logic.host().trace(event, receivers);
            receivers.forEach(receiver -> logic.deliver(receiver, event.input(), given));
            count += receivers.size() / RECEIVERS_AS_ONE;
        }
    }

    private void cutOff(double now) {
        Event next = pending.peek();
        logic.warn(
                "endless_chain",
                "outputs fire one another without end, at " + next.target() + "." + next.input()
                        + ", and were cut off; give one of them a delay");
        pending.removeIf(event -> event.time() <= now);
    }

    /** As with Source's handles, an activator that has been removed is none. */
    private static Input present(Input given) {
        boolean isGone = given.activator() != null && given.activator().isRemoved();
        return isGone ? new Input(given.value(), null, given.caller()) : given;
    }
}

package src2mc.core.logic;

/**
 * An input on its way. Events arrive by time, and then in the order that they were sent.
 *
 * @param target the name that is looked up on arrival, unless there is a {@code receiver}
 */
public record Event(double time, long serial, String target, Entity receiver, String input, Input given)
        implements Comparable<Event> {
    @Override
    public int compareTo(Event other) {
        int byTime = Double.compare(time, other.time);
        return byTime != 0 ? byTime : Long.compare(serial, other.serial);
    }
}

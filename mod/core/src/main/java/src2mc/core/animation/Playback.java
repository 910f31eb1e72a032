package src2mc.core.animation;

import src2mc.core.table.Sequence;

/** A sequence that is at a cycle at a time of the map's clock, and goes on from there at a rate. */
public record Playback(int sequence, double cycle, double time, float rate) {
    /** In cycles a second. */
    public double speed(Sequence played) {
        return rate * played.cyclesPerSecond();
    }

    /** Before its time it waits. */
    public double cycleAt(Sequence played, double now) {
        double reached = cycle + speed(played) * Math.max(0, now - time);
        return played.loops() ? reached - Math.floor(reached) : Math.clamp(reached, 0, 1);
    }

    /** When it comes to a cycle, if it does not wrap. That is infinite if it stands still. */
    public double timeAt(Sequence played, double goal) {
        double speed = speed(played);
        return speed == 0 ? Double.POSITIVE_INFINITY : time + (goal - cycle) / speed;
    }
}

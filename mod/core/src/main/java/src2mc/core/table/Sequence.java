package src2mc.core.table;

import java.util.List;
import java.util.Objects;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;

/**
 * One of a model's sequences.
 *
 * @param rate frames in a second
 * @param fade the seconds over which it fades in, and out
 * @param nodes where it starts and ends in the model's transition graph, or 0
 * @param animation the entry with its frames, or null
 */
public record Sequence(
        String name,
        String activity,
        int weight,
        int frames,
        float rate,
        boolean loops,
        boolean snaps,
        float[] fade,
        int[] nodes,
        boolean reversible,
        String animation,
        List<Moment> events) {
    /** What happens when the cycle passes a point. {@code sound} may be null. */
    public record Moment(float cycle, String name, String options, String sound) {
        public Moment {
            Objects.requireNonNull(name);
            Objects.requireNonNull(options);
        }
    }

    public Sequence {
        Objects.requireNonNull(name);
        Json.requireLength(2, fade);
        Fault.CORRUPT_TABLE.unless(nodes.length == 2, "a sequence does not have two nodes");
        events = Json.orEmpty(events);
    }

    public double cyclesPerSecond() {
        return frames > 1 && rate > 0 ? (double) rate / (frames - 1) : 0;
    }

    public int entry() {
        return nodes[0];
    }

    public int exit() {
        return nodes[1];
    }
}

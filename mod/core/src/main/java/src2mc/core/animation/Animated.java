package src2mc.core.animation;

import java.util.List;
import java.util.stream.Stream;
import src2mc.core.net.Fact;
import src2mc.core.table.Sequence;

/**
 * What a prop plays. It changes only when the cycle jumps, and a prop without it stands in its
 * model's pose.
 *
 * @param fading what it played before, newest first
 */
public record Animated(Playback playing, List<Fading> fading) implements Fact {
    private static final int MOST_FADING = 4;

    /** A sequence that plays on while it fades away. */
    public record Fading(Playback playback, double since, float seconds) {
        double weightAt(double now) {
            double left = seconds > 0 ? Math.clamp(1 - (now - since) / seconds, 0, 1) : 0;
            return left * left * (3 - 2 * left);
        }
    }

    /** Goes over to another sequence, or starts the same one anew. */
    public Animated fadingTo(Playback next, List<Sequence> sequences) {
        Sequence entering = sequences.get(next.sequence());
        if (entering.snaps()) {
            return new Animated(next, List.of());
        }
        float seconds = Math.min(sequences.get(playing.sequence()).fade()[1], entering.fade()[0]);
        List<Fading> left = Stream.concat(Stream.of(new Fading(playing, next.time(), seconds)), fading.stream())
                .filter(old -> old.weightAt(next.time()) > 0)
                .limit(MOST_FADING)
                .toList();
        return new Animated(next, left);
    }

    public Animated jumpingTo(Playback next) {
        return new Animated(next, fading);
    }

    /** The time from which its pose stays as it is, which may be infinite. */
    public double stillFrom(List<Sequence> sequences) {
        double still = playing.time();
        Sequence played = playing.sequence() >= 0 && playing.sequence() < sequences.size()
                ? sequences.get(playing.sequence())
                : null;
        if (played != null && playing.speed(played) != 0) {
            still = played.loops() ? Double.POSITIVE_INFINITY : playing.timeAt(played, playing.rate() > 0 ? 1 : 0);
        }
        for (int at = 0; at < fading.size(); at++) {
            still = Math.max(still, fading.get(at).since + fading.get(at).seconds);
        }
        return still;
    }
}

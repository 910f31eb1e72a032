package src2mc.core.animation;

import java.util.List;
import java.util.Optional;
import src2mc.core.logic.Dice;
import src2mc.core.table.Sequence;

/** A model's sequences, as they are found by name and reached through its transition graph. */
public record Repertoire(List<Sequence> sequences, List<int[]> transitions) {
    /** From this cycle on, Source counts a sequence as played. */
    public static final double END = 0.999;

    public static final int NONE = -1;

    /** A sequence to play, and in which direction. */
    public record Step(int sequence, boolean isForward) {}

    /** The sequence with a name in lower case, else one with that activity, else {@link #NONE}. */
    public int find(String name, Dice dice) {
        for (int at = 0; at < sequences.size(); at++) {
            if (sequences.get(at).name().equals(name)) {
                return at;
            }
        }
        return pick(name, dice);
    }

    /** One of an activity's sequences, by their weights, or {@link #NONE}. */
    public int pick(String activity, Dice dice) {
        int picked = NONE;
        double total = 0;
        for (int at = 0; at < sequences.size() && !activity.isEmpty(); at++) {
            if (activity.equals(sequences.get(at).activity())) {
                double weight = Math.abs((double) sequences.get(at).weight());
                picked = total == 0 || dice.between(0, total + weight) < weight ? at : picked;
                total += weight;
            }
        }
        return picked;
    }

    /** What to play next on the way to a goal. It is empty in the middle of a transition, or if no sequence leads on. */
    public Optional<Step> towards(int goal, Playback playing, double now) {
        Sequence current = sequences.get(playing.sequence());
        int target = sequences.get(goal).entry();
        if (current.entry() == 0 || target == 0) {
            return Optional.of(new Step(goal, true));
        }
        double cycle = playing.cycleAt(current, now);
        boolean isAtExit = current.entry() == current.exit() || playing.rate() > 0 && cycle >= END;
        if (!isAtExit && !(playing.rate() < 0 && cycle <= 1 - END)) {
            return Optional.empty();
        }
        int here = isAtExit ? current.exit() : current.entry();
        int next = here == target ? 0 : nextNode(here, target);
        return next == 0 ? Optional.of(new Step(goal, true)) : between(here, next);
    }

    private int nextNode(int from, int to) {
        int[] row = from >= 1 && from <= transitions.size() ? transitions.get(from - 1) : new int[0];
        return to >= 1 && to <= row.length ? row[to - 1] : 0;
    }

    private Optional<Step> between(int from, int to) {
        for (int at = 0; at < sequences.size(); at++) {
            Sequence link = sequences.get(at);
            boolean isForward = link.entry() == from && link.exit() == to;
            if (isForward || link.reversible() && link.exit() == from && link.entry() == to) {
                return Optional.of(new Step(at, isForward));
            }
        }
        return Optional.empty();
    }
}

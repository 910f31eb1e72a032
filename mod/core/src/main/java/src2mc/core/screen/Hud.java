package src2mc.core.screen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import src2mc.core.logic.Logic;
import src2mc.core.logic.screen.Caption;
import src2mc.core.logic.screen.Fade;
import src2mc.core.logic.screen.Hint;
import src2mc.core.logic.screen.Shake;
import src2mc.core.logic.screen.Title;
import src2mc.core.logic.screen.Wipe;
import src2mc.core.net.Cue;
import src2mc.core.net.Mirrors;
import src2mc.core.space.Vec3;

/**
 * What maps put on one player's screen. Its clock is the client's, so a text runs out even if its map stands still.
 * Give it to {@link Mirrors#listen}.
 */
public final class Hud implements Mirrors.Listener {
    private static final int MOST_SHAKES = 32;

    /**
     * What to add to the camera.
     *
     * @param offset in blocks, on the world's axes
     * @param roll in degrees
     */
    public record Jolt(Vec3 offset, double roll) {
        public static final Jolt NONE = new Jolt(Vec3.ZERO, 0);
    }

    private final Titles titles = new Titles();
    private final Fades fades = new Fades();
    private final Captions captions = new Captions();
    private final Hints hints = new Hints();
    private final List<Shown<Tremor>> shakes = new ArrayList<>();
    private final List<List<? extends Shown<?>>> everything =
            List.of(titles.shown, fades.shown, captions.shown, hints.shown, shakes);
    private long ticks;

    /** Call it at the start of each tick in which the game is not paused, before that tick's messages. */
    public void tick() {
        ticks++;
        double now = time(0);
        titles.expire(now);
        fades.expire(now);
        captions.expire(now);
        hints.expire(now);
        shakes.removeIf(shake -> shake.what().isOver(now - shake.since()));
    }

    @Override
    public void cue(int placement, Cue cue) {
        switch (cue) {
            case Title title -> titles.add(new Shown<>(title, placement, time(0)));
            case Fade fade -> fades.add(new Shown<>(fade, placement, time(0)));
            case Caption caption -> captions.add(caption, placement, time(0));
            case Hint hint -> hints.add(new Shown<>(hint, placement, time(0)));
            case Shake shake -> shake(shake, placement);
            case Wipe wipe -> clear();
            default -> {}
        }
    }

    @Override
    public void reset(int placement) {
        everything.forEach(kind -> kind.removeIf(shown -> shown.placement() == placement));
    }

    public void clear() {
        everything.forEach(List::clear);
    }

    /**
     * Draws over the finished picture: hints, the fade, and then texts and captions, which can be read on black.
     *
     * @param phase from 0 where the last tick began to 1 where it ended
     */
    public void draw(Easel easel, double phase) {
        hints.draw(easel, time(phase));
        fades.draw(easel, time(phase));
        titles.draw(easel, time(phase));
        captions.draw(easel, time(phase));
    }

    public Jolt jolt(double phase) {
        Jolt sum = Jolt.NONE;
        for (Shown<Tremor> shake : shakes) {
            Jolt own = shake.what().at(time(phase) - shake.since());
            sum = new Jolt(sum.offset().plus(own.offset()), sum.roll() + own.roll());
        }
        return sum;
    }

    private void shake(Shake shake, int placement) {
        switch (shake.command()) {
            case START -> {
                if (shakes.size() < MOST_SHAKES) {
                    shakes.add(new Shown<>(new Tremor(shake), placement, time(0)));
                }
            }
            case STOP -> shakes.clear();
            case AMPLITUDE, FREQUENCY ->
                shakes.stream()
                        .max(Comparator.comparingDouble(
                                running -> running.what().seconds()))
                        .ifPresent(longest -> longest.what().tune(shake, time(0) - longest.since()));
        }
    }

    private double time(double phase) {
        return (ticks + phase) * Logic.STEP;
    }
}

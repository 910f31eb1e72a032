package src2mc.core.logic.props;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import src2mc.core.animation.Animated;
import src2mc.core.animation.Playback;
import src2mc.core.animation.Repertoire;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Text;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.net.Fact;
import src2mc.core.table.Sequence;
import src2mc.core.world.Stance;

/**
 * A prop that can play a sequence, with its events, its collision and what is attached to it. The cycle follows from
 * the clock, so playing costs nothing between events.
 */
class AnimatedProp extends BreakableProp {
    private static final String EVENT = "animation event";
    private static final String PLAYED = "animation played";

    /** Source's number for the event that gives a prop an input. */
    private static final String FIRE_INPUT = "1100";

    /** Less than a tick, and more than rounding loses. */
    static final double INSTANT = 1e-6;

    private static final Animated STANDING = new Animated(new Playback(0, 0, 0, 0), List.of());

    final Repertoire repertoire;

    private Animated animated;

    /** The sequence whose collision it has. */
    private int settled = Repertoire.NONE;

    /** The events before this time have happened. */
    private double heardUntil;

    AnimatedProp(Birth birth) {
        super(birth);
        repertoire = outfit == null
                ? new Repertoire(List.of(), List.of())
                : new Repertoire(outfit.model().sequences(), outfit.model().transitions());
    }

    @Override
    final Animated animated() {
        return animated;
    }

    @Override
    protected void describe(Consumer<Fact> facts) {
        super.describe(facts);
        if (animated != null) {
            facts.accept(animated);
        }
        if (settled != Repertoire.NONE) {
            facts.accept(new Stance(settled));
        }
    }

    /** The sequence with a name or an activity, or {@link Repertoire#NONE}. */
    final int findSequence(String name) {
        return repertoire.find(Text.lower(name), logic.dice());
    }

    /** Fades over to a sequence. One that the model lacks is ignored. */
    final void play(int sequence, double cycle, float rate) {
        if (sequence >= 0 && sequence < repertoire.sequences().size()) {
            Playback next = new Playback(sequence, cycle, logic.time(), rate);
            Animated before = Objects.requireNonNullElse(animated, STANDING);
            heardUntil = logic.time() - INSTANT;
            show(logic.time() == 0 ? before.jumpingTo(next) : before.fadingTo(next, repertoire.sequences()));
        }
    }

    /** Goes on with its sequence from a cycle, at a rate. */
    final void seek(double cycle, float rate) {
        if (hasSequences()) {
            Playback next = new Playback(playing().sequence(), cycle, logic.time(), rate);
            heardUntil =
                    animated != null && animated.playing().time() == logic.time() ? heardUntil : logic.time() + INSTANT;
            show(Objects.requireNonNullElse(animated, STANDING).jumpingTo(next));
        }
    }

    final boolean hasSequences() {
        return !repertoire.sequences().isEmpty();
    }

    final Playback playing() {
        return Objects.requireNonNullElse(animated, STANDING).playing();
    }

    final Sequence sequence() {
        return repertoire.sequences().get(playing().sequence());
    }

    final double cycle() {
        return hasSequences() ? playing().cycleAt(sequence(), logic.time()) : 0;
    }

    /** Called when a sequence that does not loop has come to its last frame, or backwards to its first. */
    void played() {}

    /** Sets a timer for the first tick that is not before a time, or clears it if that never comes. */
    final void at(double time, String timer) {
        if (Double.isFinite(time)) {
            after(Math.ceil((time - logic.time() - INSTANT) / Logic.TICK) * Logic.TICK, timer);
        } else {
            cancel(timer);
        }
    }

    private void show(Animated next) {
        animated = next;
        Sequence sequence = sequence();
        if (sequence.loops() || sequence.cyclesPerSecond() == 0) {
            settled = playing().sequence();
            cancel(PLAYED);
        } else {
            at(playing().timeAt(sequence, playing().rate() > 0 ? 1 : 0), PLAYED);
        }
        awaitEvent();
        attached();
        moved();
    }

    @Override
    protected void attached() {
        if (animated != null && hasAttachedChildren()) {
            setMoving(true);
        }
    }

    @Override
    protected void move() {
        moved();
        setMoving(hasAttachedChildren() && logic.stepTime() < animated.stillFrom(repertoire.sequences()));
    }

    @Override
    protected void timer(String timer) {
        if (timer.equals(EVENT)) {
            passEvents();
        } else if (timer.equals(PLAYED)) {
            settled = playing().rate() > 0 ? playing().sequence() : Repertoire.NONE;
            changed();
            played();
        }
    }

    private void awaitEvent() {
        double next = Double.POSITIVE_INFINITY;
        for (Sequence.Moment event : sequence().events()) {
            next = Math.min(next, timeOf(event));
        }
        at(next, EVENT);
    }

    /** When an event next happens, which is never if it does nothing here or the sequence runs backwards. */
    private double timeOf(Sequence.Moment event) {
        double speed = playing().speed(sequence());
        if (speed <= 0 || event.sound() == null && !event.name().equals(FIRE_INPUT)) {
            return Double.POSITIVE_INFINITY;
        }
        double time = playing().timeAt(sequence(), event.cycle());
        if (sequence().loops()) {
            return time + Math.ceil((heardUntil - time) * speed) / speed;
        }
        return time >= heardUntil ? time : Double.POSITIVE_INFINITY;
    }

    private void passEvents() {
        double now = logic.time() + INSTANT;
        for (Sequence.Moment event : sequence().events()) {
            if (timeOf(event) >= now) {
                continue;
            }
            if (event.sound() == null) {
                logic.send(this, Text.lower(event.options()), new Input("", this, this), 0);
            } else {
                Emitter.play(this, event.sound());
            }
        }
        heardUntil = now;
        awaitEvent();
    }
}

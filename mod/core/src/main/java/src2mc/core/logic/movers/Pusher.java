package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Loop;
import src2mc.core.logic.sound.Sound;
import src2mc.core.net.Fact;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** A solid that moves by itself, pushes players out of its way, and is held up by one who has nowhere to go. */
abstract class Pusher extends Solid {
    /** The time up to which it has moved. */
    private double clock;

    private Player blocker;
    private Loop hum;

    Pusher(Birth birth) {
        super(birth);
    }

    /** Moves on by so many seconds, by way of {@link #tryMove}. */
    abstract void advance(double seconds);

    void startBlocked(Player player) {}

    /** Called whenever a player holds it up, with the number of Source's ticks that it lost. */
    void blocked(Player player, double ticks) {}

    void endBlocked() {}

    @Override
    protected void move() {
        catchUp(logic.stepTime());
    }

    /** Moves it to where it is at a time. Call this before its way or its speed changes. */
    final void catchUp(double time) {
        double seconds = skipTo(time);
        if (seconds > 0) {
            advance(seconds);
        }
    }

    /** Takes it to have moved up to a time, and returns the seconds that this adds. */
    final double skipTo(double time) {
        double seconds = Math.max(0, time - clock);
        clock = Math.max(clock, time);
        return seconds;
    }

    /** The seconds by which it has moved past the logic's last tick. */
    final double lead() {
        return Math.max(0, clock - logic.time());
    }

    /** Takes a local pose, and says so, unless a player blocks it. */
    final boolean tryMove(Pose next, double seconds) {
        Player before = blocker;
        blocker = Contacts.of(logic).blocker(this, next);
        if (blocker == null) {
            setLocal(next);
            if (before != null) {
                endBlocked();
            }
            return true;
        }
        Player player = blocker;
        if (before == null) {
            startBlocked(player);
        }
        blocked(player, seconds / Logic.TICK);
        return false;
    }

    final Player blocker() {
        return blocker;
    }

    static void crush(Player player, double points) {
        if (points != 0) {
            player.avatar().hurt(points);
        }
    }

    /** Starts the sound of its motion, or changes the one that plays. */
    final void hum(Sound sound) {
        if (logic.map().sounds().has(sound.name())) {
            boolean isSame = hum != null && hum.sound().name().equals(sound.name());
            hum = isSame ? new Loop(sound, hum.since()) : Emitter.start(this, sound);
            changed();
        }
    }

    final void hush() {
        hum = null;
        changed();
    }

    @Override
    protected void describe(Consumer<Fact> facts) {
        super.describe(facts);
        if (hum != null) {
            facts.accept(hum.from(this));
        }
    }

    /** Relative to its parent. Without one they are as the map has them, which may be more than half a turn. */
    final Vec3 spawnAngles() {
        return parent() == null ? keys.vector("angles") : local().angles();
    }
}

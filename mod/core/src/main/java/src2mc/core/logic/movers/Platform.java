package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Vec3;

/** {@code func_plat}: a lift that is built at its top, rises under a player, and sinks when they have left. */
final class Platform extends Slider {
    private static final int TOGGLES = 1;
    private static final double RIM = 8;
    private static final double WAIT = 3;
    private static final double WAIT_UNDER_A_PLAYER = 1;

    private Vec3 top = Vec3.ZERO;
    private Phase phase = Phase.OPEN;

    Platform(Birth birth) {
        super(birth, false);
    }

    @Override
    protected void spawn() {
        super.spawn();
        top = place();
        if (name().isEmpty()) {
            put(bottom());
            phase = Phase.SHUT;
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "goup", "godown" -> in -> send(input.equals("goup"));
            case "toggle" -> in -> use(in.activator(), in.caller());
            default -> super.input(input);
        };
    }

    @Override
    public void use(Entity activator, Entity caller) {
        if (!phase.isMoving()) {
            send(phase == Phase.SHUT);
        }
    }

    @Override
    boolean feels() {
        return !hasFlag(TOGGLES);
    }

    @Override
    void touch(Player player) {
        if (phase == Phase.SHUT && carries(player)) {
            send(true);
        } else if (phase == Phase.OPEN && timeLeft("sink").isPresent() && carries(player)) {
            after(WAIT_UNDER_A_PLAYER, "sink");
        }
    }

    private void send(boolean rises) {
        if (rises != phase.isOutward()) {
            phase = rises ? Phase.OPENING : Phase.SHUTTING;
            cancel("sink");
            hum(Sound.of(keys.text("noise1")));
            go(rises ? top : bottom(), numberOr("speed", 150));
        }
    }

    @Override
    void arrived() {
        phase = phase.isOutward() ? Phase.OPEN : Phase.SHUT;
        hush();
        Emitter.play(this, keys.text("noise2"));
        if (phase == Phase.OPEN && !hasFlag(TOGGLES)) {
            after(WAIT, "sink");
        }
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals("sink")) {
            send(false);
        }
    }

    @Override
    void blocked(Player player, double ticks) {
        crush(player, 1);
        send(!phase.isOutward());
    }

    private Vec3 bottom() {
        return top.minus(
                new Vec3(0, 0, numberOr("height", volume().bounds().size().z() - RIM)));
    }
}

package src2mc.core.logic.touch;

import java.util.TreeMap;
import java.util.function.Consumer;
import src2mc.core.logic.Avatar;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** {@code trigger_look}: fires when a player inside has looked, or moved, towards its target for long enough. */
final class LookTrigger extends Trigger {
    private static final int ONCE = 128;
    private static final int BY_VELOCITY = 256;

    private String target;
    private float fieldOfView;
    private float lookTime;
    /** By a player's ID, when they began to look. */
    private TreeMap<Integer, Double> since = new TreeMap<>();

    private Entity awaited;
    private boolean hasTimedOut;

    LookTrigger(Birth birth) {
        super(birth);
        target = keys.text("target");
        fieldOfView = keys.number("fieldofview");
        lookTime = keys.number("looktime");
    }

    @Override
    protected void entered(Entity other) {
        if (other instanceof Player && keys.number("timeout") != 0) {
            hasTimedOut = false;
            awaited = other;
            after(keys.number("timeout"), "timeout");
        }
    }

    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "target" -> target = keys.text(key);
            case "fieldofview" -> fieldOfView = keys.number(key);
            case "looktime" -> lookTime = keys.number(key);
            default -> super.keyChanged(key);
        }
    }

    @Override
    protected void touched(Entity other) {
        if (hasTimedOut || !(other instanceof Player player)) {
            return;
        }
        if (!isLooking(player.avatar())) {
            since.remove(player.id());
        } else if (logic.time() - since.computeIfAbsent(player.id(), absent -> logic.time()) >= lookTime) {
            since.remove(player.id());
            cancel("timeout");
            conclude("ontrigger", player);
        }
    }

    @Override
    protected void left(Entity other) {
        since.remove(other.id());
        if (other == awaited) {
            cancel("timeout");
        }
    }

    @Override
    protected void timer(String timer) {
        hasTimedOut = true;
        conclude("ontimeout", awaited);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "fieldofview" -> in -> fieldOfView = in.number();
            case "looktime" -> in -> lookTime = in.number();
            default -> super.input(input);
        };
    }

    private boolean isLooking(Avatar avatar) {
        Entity seen = logic.first(target);
        Vec3 ahead = hasFlag(BY_VELOCITY)
                ? avatar.velocity().unit()
                : Pose.of(Vec3.ZERO, avatar.angles()).forward();
        return seen != null && ahead.dot(seen.origin().minus(avatar.eye()).unit()) > fieldOfView;
    }

    private void conclude(String output, Entity activator) {
        fire(output, activator);
        if (hasFlag(ONCE)) {
            remove();
        }
    }
}

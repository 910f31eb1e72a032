package src2mc.core.logic.touch;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** {@code trigger_push}: carries players sideways at its speed, and accelerates them up or down by it. */
final class PushTrigger extends Trigger {
    private static final int ONCE = 128;
    private static final float USUAL_SPEED = 100;
    /** Minecraft's gravity over Source's, so that a draught that lifts there lifts here. */
    private static final double LIFT = 1024.0 / 600;

    /** In its own frame. */
    private Vec3 direction;

    private float speed;

    PushTrigger(Birth birth) {
        super(birth);
        direction = pushDirection(local());
        speed = keys.isOn("speed") ? keys.number("speed") : USUAL_SPEED;
    }

    @Override
    protected void touched(Entity other) {
        if (!(other instanceof Player player)) {
            return;
        }
        Vec3 push = pose().turn(direction).times(speed);
        if (hasFlag(ONCE)) {
            player.shove(push);
            remove();
            return;
        }
        Vec3 level = new Vec3(push.x(), push.y(), 0);
        double lacking = Math.max(0, level.length() - player.avatar().velocity().dot(level.unit()));
        Vec3 sideways = level.length() < 1 ? Vec3.ZERO : level.unit().times(lacking);
        player.shove(sideways.plus(new Vec3(0, 0, push.z() * LIFT * Logic.TICK)));
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("setpushspeed") ? in -> speed = in.number() : super.input(input);
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        speed = key.equals("speed") ? keys.number(key) : speed;
        direction = key.equals("pushdir") ? pushDirection(pose()) : direction;
    }

    private Vec3 pushDirection(Pose pose) {
        return pose.inverse().turn(Pose.of(Vec3.ZERO, keys.vector("pushdir")).forward());
    }
}

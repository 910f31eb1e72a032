package src2mc.core.logic.touch;

import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** {@code point_viewcontrol}: a camera. As in Source, one without a target neither turns, travels nor times out. */
final class ViewControl extends Entity {
    private static final int STARTS_AT_PLAYER = 1;
    private static final int FOLLOWS_PLAYER = 2;
    private static final int FREEZES = 4;
    private static final int HOLDS = 8;
    private static final int SNAPS = 16;
    /** The share of the angle to its target that it turns in a tick. */
    private static final double TURN = 0.6 * Logic.TICK;

    private Entity target;
    private double until;
    private CameraFlight flight;

    ViewControl(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "enable" -> this::enable;
            case "disable" -> in -> disable();
            default -> super.input(input);
        };
    }

    @Override
    public void use(Entity activator, Entity caller) {
        if (viewers().isEmpty()) {
            enable(new Input("", activator, caller));
        } else {
            disable();
        }
    }

    @Override
    protected void removed() {
        viewers().forEach(player -> player.lookThrough(null, false));
    }

    @Override
    protected void timer(String timer) {
        if (target.isRemoved() || viewers().isEmpty() || !hasFlag(HOLDS) && logic.time() > until) {
            disable();
            return;
        }
        turn(TURN);
        flight = flight.next(this);
        setPose(pose().at(origin().plus(flight.velocity().times(Logic.TICK))));
        after(0, timer);
    }

    private List<Player> viewers() {
        return logic.players().stream()
                .filter(player -> player.camera() == this)
                .toList();
    }

    private void enable(Input in) {
        boolean isRunning = !viewers().isEmpty();
        List<Player> players = className().endsWith("_multiplayer") ? logic.players() : Console.meant(logic, in);
        for (Player player : players) {
            if (player.camera() instanceof ViewControl other
                    && other != this
                    && other.viewers().size() == 1) {
                other.disable();
            }
            player.lookThrough(this, hasFlag(FREEZES));
        }
        if (!isRunning && !players.isEmpty()) {
            begin(players.getFirst(), in);
        }
    }

    private void begin(Player player, Input in) {
        if (hasFlag(STARTS_AT_PLAYER)) {
            setPose(Pose.of(player.avatar().eye(), player.avatar().angles()));
        }
        target = hasFlag(FOLLOWS_PLAYER) ? player : logic.first(keys.text("target"), this, in);
        if (target == null) {
            cancel("follow");
            return;
        }
        until = logic.time() + keys.number("wait");
        flight = CameraFlight.begin(this);
        turn(hasFlag(SNAPS) ? 1 : 0);
        after(0, "follow");
    }

    private void disable() {
        removed();
        cancel("follow");
        fire("onendfollow", this);
    }

    private void turn(double share) {
        Vec3 to = target.origin().minus(origin());
        Vec3 now = pose().angles();
        double pitch = Math.toDegrees(StrictMath.atan2(-to.z(), StrictMath.hypot(to.x(), to.y())));
        double yaw = Math.toDegrees(StrictMath.atan2(to.y(), to.x()));
        Vec3 lacking = new Vec3(pitch - now.x(), Math.IEEEremainder(yaw - now.y(), 360), 0);
        setPose(Pose.of(origin(), now.plus(lacking.times(share))));
    }
}

package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Vec3;

/** {@code func_movelinear} and {@code func_water_analog}: it goes to any position on a line. */
final class Piston extends Slider {
    private static final int NOT_SOLID = 8;
    private static final double NEAR = 0.001;
    /** Its sound runs on for so long, in case another move follows. */
    private static final double RUN_ON = 0.1;

    private Vec3 shut = Vec3.ZERO;
    private Vec3 open = Vec3.ZERO;
    private double speed;

    Piston(Birth birth) {
        super(birth, false);
        speed = keys.number("speed") > 0 ? keys.number("speed") : 100;
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(!hasFlag(NOT_SOLID) && !className().equals("func_water_analog"));
        double given = keys.number("movedistance");
        Vec3 stroke = direction().times(given > 0 ? given : span() - keys.number("lip"));
        shut = place().minus(stroke.times(keys.number("startposition")));
        open = shut.plus(stroke);
    }

    /** A move that is under way keeps its speed. */
    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("speed")) {
            speed = keys.number(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "open" -> in -> seek(open);
            case "close" -> in -> seek(shut);
            case "setposition" -> in -> seek(shut.towards(open, in.number()));
            case "setspeed" ->
                in -> {
                    speed = in.number();
                    if (goal() != null) {
                        go(goal(), speed);
                    }
                };
            default -> super.input(input);
        };
    }

    private void seek(Vec3 target) {
        if (speed != 0 && (goal() != null || !isAt(target))) {
            cancel("quiet");
            hum(Sound.of(keys.text("startsound")).on("body"));
            go(target, speed);
        }
    }

    @Override
    void arrived() {
        after(RUN_ON, "quiet");
        if (isAt(open) || isAt(shut)) {
            fire(isAt(open) ? "onfullyopen" : "onfullyclosed", this);
        }
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals("quiet")) {
            hush();
            Emitter.play(this, Sound.of(keys.text("stopsound")).on("body"));
        }
    }

    @Override
    void blocked(Player player, double ticks) {
        crush(player, keys.number("blockdamage") * ticks);
    }

    private boolean isAt(Vec3 target) {
        return target.minus(place()).length() <= NEAR;
    }
}

package src2mc.core.logic.screen;

import java.util.function.Consumer;
import src2mc.core.logic.Avatar;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.space.Vec3;

/** {@code env_shake}. It shakes views, and neither ropes nor loose things. */
final class EnvShake extends Entity {
    private static final int EVERYWHERE = 1;
    private static final int IN_THE_AIR_TOO = 4;
    private static final int NOT_THE_VIEW = 32;
    private static final int NO_RUMBLE = 64;
    private static final float MOST_AMPLITUDE = 16;

    private float amplitude;
    private float frequency;

    EnvShake(Birth birth) {
        super(birth);
        amplitude = keys.number("amplitude");
        frequency = keys.number("frequency");
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "startshake" -> in -> send(Shake.Command.START);
            case "stopshake" -> in -> send(Shake.Command.STOP);
            case "amplitude" ->
                in -> {
                    amplitude = in.number();
                    send(Shake.Command.AMPLITUDE);
                };
            case "frequency" ->
                in -> {
                    frequency = in.number();
                    send(Shake.Command.FREQUENCY);
                };
            default -> super.input(input);
        };
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        amplitude = key.equals("amplitude") ? keys.number(key) : amplitude;
        frequency = key.equals("frequency") ? keys.number(key) : frequency;
    }

    private void send(Shake.Command command) {
        boolean starts = command == Shake.Command.START;
        if (hasFlag(NOT_THE_VIEW) && (starts || hasFlag(NO_RUMBLE))) {
            return;
        }
        for (Player player : logic.players()) {
            double share = share(player.avatar());
            if (share > 0
                    && (!starts || hasFlag(IN_THE_AIR_TOO) || player.avatar().isOnGround())) {
                float felt = (float) (Math.min(amplitude, MOST_AMPLITUDE) * share);
                logic.news().cue(new Shake(command, felt, frequency, keys.number("duration"), logic.time()), player);
            }
        }
    }

    /** It falls evenly to nothing at the radius, which is measured to the body's middle. */
    private double share(Avatar body) {
        float radius = keys.number("radius");
        Vec3 middle = body.feet().plus(new Vec3(0, 0, body.size().z() / 2));
        return hasFlag(EVERYWHERE) || radius <= 0
                ? 1
                : 1 - middle.minus(origin()).length() / radius;
    }
}

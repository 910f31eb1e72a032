package src2mc.core.logic.touch;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code player_speedmod}. */
final class SpeedMod extends Entity {
    private static final float FASTEST = 10;

    SpeedMod(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("modifyspeed")
                ? in -> Console.meant(logic, in).forEach(player -> player.setSpeed(Math.clamp(in.number(), 0, FASTEST)))
                : super.input(input);
    }
}

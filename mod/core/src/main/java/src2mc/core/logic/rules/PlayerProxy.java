package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code logic_playerproxy}, for a player who has none of Source's weapons and no flashlight. */
final class PlayerProxy extends Moot {
    PlayerProxy(Birth birth) {
        super(
                birth,
                "setflashlightslowdrain",
                "setflashlightnormaldrain",
                "lowerweapon",
                "enablecappedphysicsdamage",
                "disablecappedphysicsdamage",
                "setlocatortargetentity");
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("requestammostate") ? in -> fire("playerhasnoammo", this) : super.input(input);
    }
}

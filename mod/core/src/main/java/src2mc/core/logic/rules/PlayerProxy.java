package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;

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
        return switch (input) {
            case "requestammostate" -> in -> fire("playerhasnoammo", this);
            case "requestplayerhealth" -> this::tellHealth;
            case "setplayerhealth" -> Switched.valued(this::setHealth);
            default -> super.input(input);
        };
    }

    private void tellHealth(Input in) {
        if (logic.player(in.activator()) instanceof Player player) {
            String health = Long.toString(Math.round(player.avatar().health()));
            fire("playerhealth", new Input(health, in.activator(), in.caller()), 0);
        }
    }

    private void setHealth(Input in) {
        if (logic.player(in.activator()) instanceof Player player) {
            logic.deliver(player, "sethealth", in);
        }
    }
}

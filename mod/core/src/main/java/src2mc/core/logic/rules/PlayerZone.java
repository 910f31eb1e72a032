package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;

/** {@code game_zone_player}: tells who is inside its brushes, when it is asked. */
final class PlayerZone extends Entity {
    PlayerZone(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("countplayersinzone") ? in -> count(in.activator()) : super.input(input);
    }

    private void count(Entity activator) {
        if (!Master.isTriggered(logic, keys.text("master"), activator)) {
            return;
        }
        int inside = 0;
        for (Player player : logic.players()) {
            boolean isInside = BrushVolume.of(logic, this).overlaps(pose(), player.hull());
            inside += isInside ? 1 : 0;
            fire(isInside ? "onplayerinzone" : "onplayeroutzone", player);
        }
        fire("playersincount", activator, Integer.toString(inside));
        fire("playersoutcount", activator, Integer.toString(logic.players().size() - inside));
    }
}

package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code logic_coop_manager}: two truth values, and outputs for when they come to agree or to differ. */
final class CoopManager extends Entity {
    private boolean isA;
    private boolean isB;

    CoopManager(Birth birth) {
        super(birth);
        isA = keys.isOn("defaultplayerstatea");
        isB = keys.isOn("defaultplayerstateb");
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "setstateatrue" -> in -> set(true, isB, in);
            case "setstateafalse" -> in -> set(false, isB, in);
            case "togglestatea" -> in -> set(!isA, isB, in);
            case "setstatebtrue" -> in -> set(isA, true, in);
            case "setstatebfalse" -> in -> set(isA, false, in);
            case "togglestateb" -> in -> set(isA, !isB, in);
            default -> super.input(input);
        };
    }

    private void set(boolean nextA, boolean nextB, Input in) {
        if ((nextA && nextB) != (isA && isB)) {
            fire(nextA && nextB ? "onchangetoalltrue" : "onchangetoanyfalse", in.activator());
        } else if ((nextA || nextB) != (isA || isB)) {
            fire(nextA || nextB ? "onchangetoanytrue" : "onchangetoallfalse", in.activator());
        }
        isA = nextA;
        isB = nextB;
    }
}

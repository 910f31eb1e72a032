package src2mc.core.logic.effects;

import src2mc.core.logic.Birth;

/** {@code point_spotlight} and {@code beam_spotlight}. */
final class Spotlight extends Effect {
    private static final Controls CONTROLS =
            new Controls(entity -> entity.hasFlag(1)).on("lighton").off("lightoff");

    Spotlight(Birth birth) {
        super(birth, CONTROLS);
    }

    @Override
    void turned() {
        fire(isOn() ? "onlighton" : "onlightoff", this);
    }
}

package src2mc.core.logic.movers;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;

/** What all buttons share: numbered sounds, and an answer to a use while they are locked. */
abstract class Pressable extends Lockable {
    static final int TOGGLES = 32;

    private static final int USE_PRESSES = 1024;
    private static final double REFUSAL_GAP = 0.5;

    private double refusedUntil = -1;

    Pressable(Birth birth, boolean turns) {
        super(birth, turns, REFUSAL_GAP);
    }

    @Override
    public boolean isUsable() {
        return hasFlag(USE_PRESSES);
    }

    final void refuse(Entity activator) {
        soundLocked();
        if (logic.time() > refusedUntil) {
            fire("onuselocked", activator);
            refusedUntil = logic.time() + REFUSAL_GAP;
        }
    }

    final void click() {
        Emitter.play(this, Sound.of(numbered("sounds")).on("voice"));
    }

    @Override
    final String lockSound(String state) {
        return numbered(state + "_sound");
    }

    private String numbered(String key) {
        return keys.isOn(key) ? "buttons.snd" + keys.integer(key) : "";
    }
}

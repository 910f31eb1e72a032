package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.rules.Master;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;

/** A door or a button: it can be locked, and sounds its lock when it is tried. */
abstract class Lockable extends Slider {
    static final int STARTS_LOCKED = 2048;

    private static final int SILENT = 4096;

    boolean isLocked;
    Phase phase = Phase.SHUT;
    /** Who last worked it, or null. */
    Entity user;

    private final double lockSoundGap;
    private double lockSilentUntil = -1;

    Lockable(Birth birth, boolean turns, double lockSoundGap) {
        super(birth, turns);
        this.lockSoundGap = lockSoundGap;
        isLocked = hasFlag(STARTS_LOCKED);
    }

    /** The sound for {@code locked} or {@code unlocked}. */
    abstract String lockSound(String state);

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "lock", "unlock" -> in -> setLocked(input.equals("lock"));
            default -> super.input(input);
        };
    }

    void setLocked(boolean locks) {
        isLocked = locks;
    }

    final boolean isSilent() {
        return hasFlag(SILENT);
    }

    final boolean isAllowed(Entity activator) {
        return Master.isTriggered(logic, keys.text("master"), activator);
    }

    final void soundLocked() {
        soundLock("locked");
    }

    final void soundUnlocked() {
        soundLock("unlocked");
    }

    private void soundLock(String state) {
        if (!isSilent() && logic.time() > lockSilentUntil && !lockSound(state).isEmpty()) {
            Emitter.play(this, Sound.of(lockSound(state)).on("item"));
            lockSilentUntil = logic.time() + lockSoundGap;
        }
    }

    /** A key that names a sound, where Source takes 0 for unset. */
    final String soundOr(String key, String ifUnset) {
        return keys.has(key) && !keys.text(key).equals("0") ? keys.text(key) : ifUnset;
    }
}

package src2mc.core.logic.effects;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.sound.Emitter;

/** {@code env_explosion}: a sound and a {@link Burst}. It hurts nothing. */
final class Explosion extends Effect {
    private static final int REPEATS = 2;
    private static final int SILENT = 64;
    private static final double LINGERING_SECONDS = 0.3;
    private static final Controls CONTROLS = new Controls(entity -> false);

    Explosion(Birth birth) {
        super(birth, CONTROLS);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("explode") ? in -> explode() : super.input(input);
    }

    @Override
    protected void timer(String timer) {
        remove();
    }

    private void explode() {
        logic.news().cue(new Burst(source(), pose()));
        if (!hasFlag(SILENT)) {
            Emitter.play(this, "BaseExplosionEffect.Sound");
        }
        if (!hasFlag(REPEATS)) {
            after(LINGERING_SECONDS, "gone");
        }
    }
}

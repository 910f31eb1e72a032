package src2mc.core.logic.screen;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;

/** {@code env_message}, which shows an entry of {@code titles.txt} and may play a sound. */
final class EnvMessage extends Billboard {
    private static final int ONCE = 1;
    private static final int FOR_ALL = 2;
    private static final double FULL_VOLUME = 10;

    EnvMessage(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("showmessage") ? in -> showMessage(in.activator()) : super.input(input);
    }

    @Override
    public void use(Entity activator, Entity caller) {
        showMessage(null);
    }

    private void showMessage(Entity activator) {
        title(keys.text("message")).ifPresent(title -> show(title, hasFlag(FOR_ALL), activator));
        double volume = keys.number("messagevolume") / FULL_VOLUME;
        Emitter.play(this, Sound.of(keys.text("messagesound")).atVolume(volume > 0 ? volume : 1));
        fire("onshowmessage", activator);
        if (hasFlag(ONCE)) {
            remove();
        }
    }
}

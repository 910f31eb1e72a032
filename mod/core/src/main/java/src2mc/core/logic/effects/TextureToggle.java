package src2mc.core.logic.effects;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code env_texturetoggle}. Its setting {@code settextureindex} is the frame of its target's textures. */
final class TextureToggle extends Effect {
    private static final Controls CONTROLS = new Controls(entity -> true);

    private int frame;

    TextureToggle(Birth birth) {
        super(birth, CONTROLS);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "incrementtextureindex" -> in -> show(frame + 1);
            case "settextureindex" -> in -> show(in.integer());
            default -> super.input(input);
        };
    }

    private void show(int next) {
        frame = next;
        set("settextureindex", Integer.toString(frame));
    }
}

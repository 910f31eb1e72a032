package src2mc.core.logic.screen;

import java.util.function.Consumer;
import java.util.regex.Pattern;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;
import src2mc.core.logic.rules.Master;

/** {@code game_text}. */
final class GameText extends Billboard {
    private static final int FOR_ALL = 1;
    private static final int CHANNELS = 6;
    /** Mapbase's. Before a small letter it is more likely part of an address, or of "yes/no". */
    private static final Pattern LINE_BREAK = Pattern.compile("/n(?![a-z])");

    /** What {@code SetText} gave, or null. */
    private String text;

    GameText(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "display" -> in -> use(in.activator(), in.caller());
            case "settext" -> in -> text = in.value();
            default -> super.input(input);
        };
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("message")) {
            text = null;
        }
    }

    @Override
    public void use(Entity activator, Entity caller) {
        if (Master.isTriggered(logic, keys.text("master"), activator)) {
            Title.Effect.of(keys.integer("effect")).ifPresent(effect -> show(cue(effect), hasFlag(FOR_ALL), activator));
        }
    }

    private Title cue(Title.Effect effect) {
        return new Title(
                (keys.integer("channel") & 255) % CHANNELS,
                LINE_BREAK
                        .matcher(localized(text == null ? keys.text("message") : text))
                        .replaceAll("\n"),
                keys.number("x"),
                keys.number("y"),
                effect,
                Text.color(keys.text("color")),
                Text.color(keys.text("color2")),
                new Title.Timing(
                        keys.number("fadein"), keys.number("fxtime"), keys.number("holdtime"), keys.number("fadeout")));
    }
}

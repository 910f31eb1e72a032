package src2mc.core.logic.rules;

import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** A baked light. One that has a name has a style of its own, whose brightness follows a pattern of letters. */
final class Light extends Entity {
    private static final int STARTS_DARK = 1;
    private static final int FIRST_SWITCHED = 32;
    private static final int LAST_STYLE = 254;
    private static final int MOST_LETTERS = 64;
    private static final double FADE_INTERVAL = 0.1;
    private static final String DARK = "a";
    private static final String STEADY = "m";
    /** The patterns that the editor offers as a light's appearance, by their numbers. */
    private static final List<String> PRESETS = List.of(
            STEADY,
            "mmnmmommommnonmmonqnmmo",
            "abcdefghijklmnopqrstuvwxyzyxwvutsrqponmlkjihgfedcba",
            "mmmmmaaaaammmmmaaaaaabcdefgabcdefg",
            "mamamamamama",
            "jklmnopqrstuvwxyzyxwvutsrqponmlkj",
            "nmonqnmomnmomomno",
            "mmmaaaabcdefgmmmmaaaammmaamm",
            "mmmaaammmaaammmabcdefaaaammmmabcdefmmmaaaa",
            "aaaaaaaazzzzzzzz",
            "mmamammmmammamamaaamammma",
            "abcdefghijklmnopqrrqponmlkjihgfedcba",
            "mmnnmmnnnmmnn");

    private int style;
    private String pattern;
    private boolean isOn;
    private char fadeLetter;

    Light(Birth birth) {
        super(birth);
        style = keys.integer("style");
        int preset = keys.integer("defaultstyle");
        String usual = preset > 0 && preset < PRESETS.size() ? PRESETS.get(preset) : STEADY;
        pattern = keys.has("pattern") ? keys.text("pattern") : usual;
        isOn = !hasFlag(STARTS_DARK);
    }

    @Override
    protected void spawn() {
        turn(isOn);
    }

    /** As in Source, nothing shows until it is next switched. */
    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "style" -> style = keys.integer(key);
            case "pattern" -> pattern = keys.has(key) ? keys.text(key) : STEADY;
            default -> super.keyChanged(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "turnon" -> in -> turn(true);
            case "turnoff" -> in -> turn(false);
            case "toggle" -> in -> turn(!isOn);
            case "setpattern" -> in -> setPattern(in.value());
            case "fadetopattern" -> in -> fadeTo(in.value());
            default -> super.input(input);
        };
    }

    @Override
    public void use(Entity activator, Entity caller) {
        turn(!isOn);
    }

    /** Fades by one letter, from the first of the old pattern to the first of the new. */
    @Override
    protected void timer(String timer) {
        fadeLetter += (char) Integer.signum(firstLetter() - fadeLetter);
        if (fadeLetter == firstLetter()) {
            show(pattern);
        } else {
            show(String.valueOf(fadeLetter));
            after(FADE_INTERVAL, timer);
        }
    }

    private void setPattern(String next) {
        pattern = next;
        turn(true);
    }

    private void fadeTo(String next) {
        fadeLetter = firstLetter();
        pattern = next;
        isOn = true;
        after(0, "fade");
    }

    private char firstLetter() {
        return (char) Math.clamp((pattern + STEADY).charAt(0), 'a', 'z');
    }

    private void turn(boolean shines) {
        isOn = shines;
        show(isOn ? pattern : DARK);
    }

    private void show(String letters) {
        if (style >= FIRST_SWITCHED && style <= LAST_STYLE) {
            Switchboard.set(logic, style, letters.substring(0, Math.min(letters.length(), MOST_LETTERS)));
        }
    }
}

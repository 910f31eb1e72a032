package src2mc.core.logic.sound;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;

/** {@code scripted_sentence}: has an entity say a line. */
final class ScriptedSentence extends Entity {
    private static final int ONCE = 1;
    private static final int[] LEVELS = {70, 80, 85, 0};

    private double restsUntil;

    ScriptedSentence(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("beginsentence") ? this::begin : super.input(input);
    }

    private void begin(Input in) {
        Entity speaker = speaker(in);
        if (speaker == null || logic.time() < restsUntil) {
            return;
        }
        float volume = keys.number("volume") / 10;
        Sound line = Sound.of(keys.text("sentence"))
                .on("voice")
                .atLevel(LEVELS[Math.clamp(keys.integer("attenuation"), 0, LEVELS.length - 1)])
                .suggesting(volume > 0 ? volume : 1, 100);
        Emitter.play(speaker, line);
        double seconds = Emitter.sounds(logic).seconds(line.name()) + Math.max(0, keys.number("delay"));
        restsUntil = logic.time() + seconds + keys.number("refire");
        fire("onbeginsentence", null);
        fire("onendsentence", new Input("", null, this), seconds);
        if (hasFlag(ONCE)) {
            remove();
        }
    }

    /** The first of a name, else the first of a class within the radius, else null. */
    private Entity speaker(Input in) {
        String name = Text.lower(keys.text("entity"));
        Entity named = logic.first(name, this, in);
        return named != null
                ? named
                : logic.ofClass(name).stream()
                        .filter(one -> one.origin().minus(origin()).length() <= keys.number("radius"))
                        .findFirst()
                        .orElse(null);
    }
}

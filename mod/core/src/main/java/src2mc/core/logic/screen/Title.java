package src2mc.core.logic.screen;

import java.util.Optional;
import java.util.stream.Stream;
import src2mc.core.net.Cue;

/**
 * A text on the screen.
 *
 * @param channel from 0 to 5, whose last text it replaces; or {@link #NO_CHANNEL}
 * @param x a fraction of the screen; -1 centres, and other negative ones count from the far side
 * @param highlight the colour, as {@code 0xRRGGBB}, of a flicker or of a character that is being scanned
 */
public record Title(int channel, String text, float x, float y, Effect effect, int color, int highlight, Timing timing)
        implements Cue {
    public static final int NO_CHANNEL = -1;

    /** In the order of Source's numbers. */
    public enum Effect {
        FADE,
        FLICKER,
        SCAN;

        /** Source shows no text with another number. */
        static Optional<Effect> of(int number) {
            return Stream.of(values())
                    .filter(effect -> effect.ordinal() == number)
                    .findAny();
        }
    }

    /** Seconds. A text that is scanned takes {@code in} for each character. */
    public record Timing(float in, float highlight, float hold, float out) {}
}

package src2mc.core.logic;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import src2mc.core.space.Vec3;

/** Values as a map writes them. As in C, a number ends where the text stops being one, and no number is 0. */
public final class Text {
    private static final Pattern INTEGER = Pattern.compile("\\s*([-+]?\\d{1,18})");
    private static final Pattern NUMBER = Pattern.compile("\\s*([-+]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?)");
    private static final MathContext SIX_DIGITS = new MathContext(6);

    private Text() {}

    public static int integer(String text) {
        if (text.isEmpty()) {
            return 0;
        }
        Matcher digits = INTEGER.matcher(text);
        return digits.lookingAt() ? (int) Long.parseLong(digits.group(1)) : 0;
    }

    /** Source's numbers are floats. This one is always finite. */
    public static float number(String text) {
        if (text.isEmpty()) {
            return 0;
        }
        Matcher digits = NUMBER.matcher(text);
        return digits.lookingAt()
                ? Math.clamp(Float.parseFloat(digits.group(1)), -Float.MAX_VALUE, Float.MAX_VALUE)
                : 0;
    }

    /** So many numbers that spaces part. Those that are absent are 0. */
    public static float[] numbers(String text, int count) {
        String[] words = text.replace('[', ' ').strip().split("\\s+", count + 1);
        float[] numbers = new float[count];
        for (int at = 0; at < Math.min(count, words.length); at++) {
            numbers[at] = number(words[at]);
        }
        return numbers;
    }

    public static Vec3 vector(String text) {
        float[] parts = numbers(text, 3);
        return new Vec3(parts[0], parts[1], parts[2]);
    }

    /** Red, green and blue as {@code 0xRRGGBB}. */
    public static int color(String text) {
        float[] parts = numbers(text, 3);
        return ((int) parts[0] & 255) << 16 | ((int) parts[1] & 255) << 8 | (int) parts[2] & 255;
    }

    /** A number as an output carries it, to six digits. */
    public static String of(double number) {
        if (number == (int) number || !Double.isFinite(number)) {
            return Integer.toString((int) number);
        }
        return new BigDecimal(number, SIX_DIGITS).stripTrailingZeros().toPlainString();
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}

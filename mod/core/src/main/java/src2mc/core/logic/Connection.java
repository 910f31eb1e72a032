package src2mc.core.logic;

import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import src2mc.core.table.Entities;

/**
 * Where an output goes. The target and the input are in lower case.
 *
 * @param times how often it can still fire, or -1 for no limit
 */
public record Connection(String target, String input, String parameter, float delay, int times) {
    private static final Pattern NUMBERS = Pattern.compile("[-+.\\d\\s]*+");
    /** A target, an input, a parameter and then numbers, with colons between. */
    private static final Pattern IN_FULL = Pattern.compile("[^:]++:(?:[A-Za-z_]\\w*+)?:[^:]*+:[-+.:\\d\\s]++");

    private static final Pattern SEPARATOR = Pattern.compile("[:,\u001b]");

    /** Whether a value of {@code AddOutput} is a connection. Names mislead: {@code out2} is a key, {@code Position} an output. */
    static boolean isMeantBy(String value, boolean soundsLikeOutput) {
        return soundsLikeOutput
                ? !NUMBERS.matcher(value).matches()
                : IN_FULL.matcher(SEPARATOR.matcher(value).replaceAll(":")).matches();
    }

    /** As {@code AddOutput} has it: {@code target:input:parameter:delay:times}. */
    static Connection parse(String text) {
        String[] fields = Arrays.copyOf(SEPARATOR.split(text, 6), 5);
        Arrays.setAll(fields, at -> Objects.requireNonNullElse(fields[at], ""));
        return of(fields[0], fields[1], fields[2], Text.number(fields[3]), Text.integer(fields[4]));
    }

    static Connection of(Entities.Output output) {
        return of(output.target(), output.input(), output.parameter(), output.delay(), output.times());
    }

    private static Connection of(String target, String input, String parameter, float delay, int times) {
        String called = input.isEmpty() ? "use" : Text.lower(input);
        return new Connection(Text.lower(target), called, parameter, delay, times > 0 ? times : -1);
    }

    public Connection to(String otherTarget) {
        return new Connection(otherTarget, input, parameter, delay, times);
    }

    Connection spent() {
        return new Connection(target, input, parameter, delay, times - 1);
    }
}

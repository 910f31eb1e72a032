package src2mc.core.logic.rules;

import java.util.List;
import java.util.stream.IntStream;

/** The names of keys and outputs that come in sixteens. */
final class Numbered {
    private Numbered() {}

    /** From {@code stem01} to {@code stem16}. */
    static List<String> sixteen(String stem) {
        return IntStream.rangeClosed(1, 16)
                .mapToObj(number -> stem + (number < 10 ? "0" : "") + number)
                .toList();
    }
}

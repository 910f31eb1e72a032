package src2mc.core.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import src2mc.core.logic.Text;

/** Reads the tags of Source's captions. Those that it does not know show nothing. */
final class Markup {
    private static final Pattern TAG_OR_CHARACTER = Pattern.compile("<([^<>:]*+):?+([^<>]*+)>|(?s:.)");

    record Letter(int codePoint, int color, boolean isBold, boolean isItalic) {}

    /** What shows at once, so many seconds after the caption starts. */
    record Part(double delay, List<Letter> letters) {}

    final List<Part> parts = new ArrayList<>(List.of(new Part(0, new ArrayList<>())));
    /** The seconds that {@code <len>} gives, or 0. */
    double length;
    /** The seconds for which {@code <norepeat>} keeps it from showing again. */
    double rest;

    private final Deque<Integer> colors = new ArrayDeque<>();
    private boolean isBold;
    private boolean isItalic;

    Markup(String text) {
        for (Matcher next = TAG_OR_CHARACTER.matcher(text); next.find(); ) {
            if (next.group(1) == null) {
                write(next.group().codePointAt(0));
            } else {
                obey(Text.lower(next.group(1)), next.group(2));
            }
        }
        parts.removeIf(part -> part.letters().stream().allMatch(letter -> Character.isWhitespace(letter.codePoint())));
    }

    private void obey(String tag, String value) {
        switch (tag) {
            case "b" -> isBold = !isBold;
            case "i" -> isItalic = !isItalic;
            case "cr" -> write('\n');
            // The second colour of playerclr is for a speaker who is not the player.
            case "clr", "playerclr" -> paint(value.substring(value.indexOf(':') + 1));
            case "len" -> length = Text.number(value);
            case "norepeat" -> rest = Text.number(value);
            case "delay" -> parts.add(new Part(Text.number(value), new ArrayList<>()));
            default -> {}
        }
    }

    private void paint(String color) {
        if (color.isEmpty()) {
            colors.poll();
        } else {
            colors.push(Text.color(color.replace(',', ' ')));
        }
    }

    private void write(int codePoint) {
        int color = Objects.requireNonNullElse(colors.peek(), Tints.WHITE);
        parts.getLast().letters().add(new Letter(codePoint, color, isBold, isItalic));
    }
}

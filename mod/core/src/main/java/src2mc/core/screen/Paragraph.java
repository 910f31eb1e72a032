package src2mc.core.screen;

import java.util.ArrayList;
import java.util.List;

/** Letters, broken into lines at spaces. */
final class Paragraph {
    private static final int LEAST_LINE_HEIGHT = 16;
    private static final int LINES_IN_A_SCREEN = 30;

    private final Easel easel;
    private final List<List<Markup.Letter>> lines = new ArrayList<>();

    Paragraph(Easel easel, List<Markup.Letter> letters, int mostWidth) {
        this.easel = easel;
        for (int start = 0; start < letters.size(); ) {
            int end = lineEnd(letters, start, mostWidth);
            lines.add(letters.subList(start, end));
            boolean endsAtBlank = end < letters.size() && isBlank(letters.get(end));
            start = endsAtBlank ? end + 1 : end;
        }
    }

    static int lineHeight(Easel easel) {
        return Math.max(LEAST_LINE_HEIGHT, easel.height() / LINES_IN_A_SCREEN);
    }

    int height() {
        return lines.size() * lineHeight(easel);
    }

    int width() {
        return lines.stream()
                .mapToInt(line -> line.stream().mapToInt(this::advance).sum())
                .max()
                .orElse(0);
    }

    void draw(int left, int top, double opacity) {
        for (int row = 0; row < lines.size(); row++) {
            int x = left;
            for (Markup.Letter letter : lines.get(row)) {
                int color = Tints.withAlpha(letter.color(), opacity);
                easel.write(letter.codePoint(), x, top + row * lineHeight(easel), type(letter), color);
                x += advance(letter);
            }
        }
    }

    /** A word that is longer than a line is cut. */
    private int lineEnd(List<Markup.Letter> letters, int start, int mostWidth) {
        int lastBlank = start;
        int width = 0;
        for (int at = start; at < letters.size(); at++) {
            if (letters.get(at).codePoint() == '\n') {
                return at;
            }
            lastBlank = isBlank(letters.get(at)) ? at : lastBlank;
            width += advance(letters.get(at));
            if (width > mostWidth && at > start) {
                return lastBlank > start ? lastBlank : at;
            }
        }
        return letters.size();
    }

    private static boolean isBlank(Markup.Letter letter) {
        return Character.isWhitespace(letter.codePoint());
    }

    private int advance(Markup.Letter letter) {
        return easel.advance(letter.codePoint(), type(letter));
    }

    private Easel.Type type(Markup.Letter letter) {
        return new Easel.Type(lineHeight(easel), letter.isBold(), letter.isItalic());
    }
}

package src2mc.core.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import src2mc.core.logic.Text;
import src2mc.core.logic.screen.Hint;

/** The one hint that shows, at the right of the screen. */
final class Hints {
    private static final Pattern BINDING = Pattern.compile("%([+\\w]++)%");
    private static final double SECONDS = 7;
    private static final double FADE_SECONDS = 0.5;
    private static final double PANEL_OPACITY = 0.4;
    private static final int COLOR = 0xffdc00;

    final List<Shown<Hint>> shown = new ArrayList<>();

    void add(Shown<Hint> hint) {
        shown.clear();
        if (!hint.what().text().isBlank()) {
            shown.add(hint);
        }
    }

    void expire(double now) {
        shown.removeIf(hint -> now - hint.since() > SECONDS);
    }

    void draw(Easel easel, double now) {
        for (Shown<Hint> hint : shown) {
            double age = now - hint.since();
            double opacity = Tints.progress(Math.min(age, SECONDS - age), FADE_SECONDS);
            Paragraph text = new Paragraph(easel, letters(easel, hint.what()), easel.width() / 2);
            int margin = Paragraph.lineHeight(easel) / 2;
            int left = easel.width() - text.width() - 3 * margin;
            int top = (easel.height() - text.height()) / 2;
            int shade = Tints.withAlpha(Tints.BLACK, opacity * PANEL_OPACITY);
            easel.fill(left - margin, top - margin, text.width() + 2 * margin, text.height() + 2 * margin, shade);
            text.draw(left, top, opacity);
        }
    }

    private static List<Markup.Letter> letters(Easel easel, Hint hint) {
        return BINDING.matcher(hint.text())
                .replaceAll(command -> Matcher.quoteReplacement(
                        "[" + easel.key(Text.lower(command.group(1))).orElse(command.group(1)) + "]"))
                .codePoints()
                .mapToObj(character -> new Markup.Letter(character, COLOR, true, false))
                .toList();
    }
}

package src2mc.core.screen;

import java.util.ArrayList;
import java.util.List;
import src2mc.core.logic.screen.Caption;

/** The panel of captions, low on the screen, with the newest at its bottom. */
final class Captions {
    private static final int MOST_KEPT = 32;
    private static final double LINGER_SECONDS = 1;
    private static final double FADE_IN_SECONDS = 0.15;
    private static final double FADE_OUT_SECONDS = 0.3;
    private static final double PANEL_OPACITY = 0.6;
    private static final double WIDTH_SHARE = 0.7;
    /** This leaves room for Minecraft's hotbar. */
    private static final double BOTTOM_SHARE = 0.82;

    /** @param rest for how long the same text is not to show again */
    record Said(String text, List<Markup.Part> parts, double seconds, double rest) {}

    final List<Shown<Said>> shown = new ArrayList<>();

    void add(Caption caption, int placement, double now) {
        if (shown.stream()
                .anyMatch(said -> said.what().text().equals(caption.text())
                        && now - said.since() < said.what().rest())) {
            return;
        }
        Markup markup = new Markup(caption.text());
        double lastDelay = markup.parts.stream().mapToDouble(Markup.Part::delay).reduce(0, Math::max);
        double seconds = Math.max(lastDelay, markup.length > 0 ? markup.length : caption.seconds()) + LINGER_SECONDS;
        if (shown.size() == MOST_KEPT) {
            shown.removeFirst();
        }
        shown.add(new Shown<>(new Said(caption.text(), markup.parts, seconds, markup.rest), placement, now));
    }

    void expire(double now) {
        shown.removeIf(said ->
                now - said.since() > Math.max(said.what().seconds(), said.what().rest()));
    }

    /** What does not fit into the screen's lower half is left out, the oldest first. */
    void draw(Easel easel, double now) {
        int margin = Paragraph.lineHeight(easel) / 4;
        int width = (int) (easel.width() * WIDTH_SHARE);
        int left = (easel.width() - width) / 2;
        int bottom = (int) (easel.height() * BOTTOM_SHARE);
        for (Shown<Said> said : shown.reversed()) {
            double age = now - said.since();
            for (Markup.Part part : said.what().parts().reversed()) {
                double opacity = Tints.progress(age - part.delay(), FADE_IN_SECONDS)
                        * Tints.progress(said.what().seconds() - age, FADE_OUT_SECONDS);
                if (opacity > 0 && bottom > easel.height() / 2) {
                    Paragraph text = new Paragraph(easel, part.letters(), width - 4 * margin);
                    int height = text.height() + 2 * margin;
                    bottom -= height;
                    easel.fill(left, bottom, width, height, Tints.withAlpha(Tints.BLACK, opacity * PANEL_OPACITY));
                    text.draw(left + 2 * margin, bottom + margin, opacity);
                }
            }
        }
    }
}

package src2mc.core.screen;

import java.util.ArrayList;
import java.util.List;
import src2mc.core.logic.Dice;
import src2mc.core.logic.Logic;
import src2mc.core.logic.screen.Title;

/** The texts of {@code game_text}, {@code env_message} and chapters. */
final class Titles {
    private static final int MOST_SHOWN = 16;
    private static final Easel.Type TYPE = new Easel.Type(24, true, false);
    private static final int CENTRED = -1;
    private static final int TICKS_PER_FLICKER = 10;

    final List<Shown<Title>> shown = new ArrayList<>();

    void add(Shown<Title> title) {
        int channel = title.what().channel();
        shown.removeIf(earlier -> channel != Title.NO_CHANNEL && earlier.what().channel() == channel);
        if (shown.size() < MOST_SHOWN) {
            shown.add(title);
        }
    }

    void expire(double now) {
        shown.removeIf(title -> now - title.since()
                > holdsUntil(title.what()) + title.what().timing().out());
    }

    void draw(Easel easel, double now) {
        shown.forEach(title -> draw(easel, title.what(), now - title.since()));
    }

    private static void draw(Easel easel, Title title, double age) {
        double opacity = opacity(title, age);
        if (opacity <= 0) {
            return;
        }
        List<String> lines = title.text().lines().toList();
        int widest = lines.stream().mapToInt(line -> width(easel, line)).max().orElse(0);
        int height = lines.size() * TYPE.height();
        int y = place(title.y(), height, height, easel.height());
        int written = 0;
        for (String line : lines) {
            int x = place(title.x(), width(easel, line), widest, easel.width());
            for (int character : line.codePoints().toArray()) {
                int color = Tints.mix(Tints.BLACK, color(title, ++written, age), opacity);
                easel.write(character, x, y, TYPE, Tints.withAlpha(color, opacity));
                x += easel.advance(character, TYPE);
            }
            y += TYPE.height();
        }
    }

    private static double holdsUntil(Title title) {
        int rounds = title.effect() == Title.Effect.SCAN ? title.text().length() : 1;
        return (double) title.timing().in() * rounds + title.timing().hold();
    }

    private static double opacity(Title title, double age) {
        double risen = title.effect() == Title.Effect.SCAN
                ? 1
                : Tints.progress(age, title.timing().in());
        return risen
                * (1 - Tints.progress(age - holdsUntil(title), title.timing().out()));
    }

    /** @param ordinal which character it is, from 1 */
    private static int color(Title title, int ordinal, double age) {
        return switch (title.effect()) {
            case FADE -> title.color();
            case FLICKER -> {
                boolean flickers = new Dice((long) (age / Logic.STEP)).below(TICKS_PER_FLICKER) == 0;
                yield flickers ? title.highlight() : title.color();
            }
            case SCAN -> {
                double lit = age - (double) ordinal * title.timing().in();
                double cooled = age > holdsUntil(title)
                        ? 1
                        : Tints.progress(lit, title.timing().highlight());
                yield lit < 0 ? Tints.BLACK : Tints.mix(title.highlight(), title.color(), cooled);
            }
        };
    }

    /** Where a line starts on one axis. From the far side, it is the whole block that is aligned. */
    private static int place(float fraction, int own, int block, int screen) {
        double start = fraction == CENTRED
                ? (screen - own) / 2.0
                : fraction < 0 ? (1.0 + fraction) * screen - block : fraction * screen;
        return (int) Math.max(0, Math.min(start, screen - own));
    }

    private static int width(Easel easel, String line) {
        return line.codePoints()
                .map(character -> easel.advance(character, TYPE))
                .sum();
    }
}

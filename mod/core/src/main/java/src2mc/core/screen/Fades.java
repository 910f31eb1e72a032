package src2mc.core.screen;

import java.util.ArrayList;
import java.util.List;
import src2mc.core.logic.screen.Fade;

/** The fades that run. Together they have their mean colour and their highest opacity. */
final class Fades {
    private static final int MOST_SHOWN = 64;

    final List<Shown<Fade>> shown = new ArrayList<>();

    void add(Shown<Fade> fade) {
        if (fade.what().purges()) {
            shown.clear();
        } else if (shown.size() == MOST_SHOWN) {
            shown.removeFirst();
        }
        shown.add(fade);
    }

    void expire(double now) {
        shown.removeIf(fade -> isOver(fade.what(), now - fade.since()));
    }

    void draw(Easel easel, double now) {
        int color = 0;
        int count = 0;
        double opacity = 0;
        boolean modulates = false;
        for (Shown<Fade> fade : shown) {
            color = Tints.mix(color, fade.what().color(), 1.0 / ++count);
            opacity = Math.max(opacity, opacity(fade.what(), now - fade.since()));
            modulates |= fade.what().modulates();
        }
        if (opacity > 0 && modulates) {
            easel.multiply(Tints.withAlpha(Tints.mix(Tints.WHITE, color, opacity), 1));
        } else if (opacity > 0) {
            easel.fill(0, 0, easel.width(), easel.height(), Tints.withAlpha(color, opacity));
        }
    }

    private static boolean isOver(Fade fade, double age) {
        return switch (fade.course()) {
            case IN, OUT -> age > fade.seconds() + fade.hold();
            case STAY_IN, STAY_OUT -> false;
        };
    }

    /** As in Source, a fade that takes no time shows nothing on its way in. */
    private static double opacity(Fade fade, double age) {
        double share =
                switch (fade.course()) {
                    case IN, STAY_IN -> fade.seconds() == 0 ? 0 : 1 - Tints.progress(age - fade.hold(), fade.seconds());
                    case OUT, STAY_OUT -> Tints.progress(age, fade.seconds());
                };
        return share * fade.alpha() / 255;
    }
}

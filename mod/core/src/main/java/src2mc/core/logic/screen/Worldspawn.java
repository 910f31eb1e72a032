package src2mc.core.logic.screen;

import java.util.stream.Stream;
import src2mc.core.logic.Birth;
import src2mc.core.table.Story;

/** {@code worldspawn}, which opens a map with darkness and its chapter's title. */
final class Worldspawn extends Billboard {
    private static final Fade DAWN = new Fade(Fade.Course.IN, 0, 255, 5, 1, false, true);
    private static final double TITLE_DELAY = 0.3;

    Worldspawn(Birth birth) {
        super(birth);
    }

    /** Players come in after the map has spawned, so nothing shows before its first tick. */
    @Override
    protected void spawn() {
        if (keys.isOn("startdark")) {
            after(0, "dawn");
        }
        if (keys.has("chaptertitle")) {
            after(TITLE_DELAY, "title");
        }
        Story.Chapter chapter = logic.map().story().chapter();
        if (chapter != null && chapter.onSpawn()) {
            after(chapter.delay(), "chapter");
        }
    }

    @Override
    protected void timer(String timer) {
        switch (timer) {
            case "dawn" -> showAll(DAWN);
            case "title" -> title(keys.text("chaptertitle")).ifPresent(this::showAll);
            default ->
                Stream.ofNullable(logic.map().story().chapter())
                        .flatMap(chapter -> chapter.lines().stream())
                        .forEach(line -> title(line).ifPresent(this::showAll));
        }
    }
}

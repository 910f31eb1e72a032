package src2mc.core.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Logic;
import src2mc.core.logic.screen.Caption;
import src2mc.core.logic.screen.Fade;
import src2mc.core.logic.screen.Hint;
import src2mc.core.logic.screen.Shake;
import src2mc.core.logic.screen.Title;
import src2mc.core.logic.screen.Wipe;
import src2mc.core.space.Vec3;

class HudTest {
    private static final int RED = 0xff0000;
    private static final int BLUE = 0x0000ff;

    private final Hud hud = new Hud();

    private record Mark(char character, int x, int y, Easel.Type type, int color) {}

    /** 1000 by 600 pixels, with letters 10 wide. */
    private static final class Paper implements Easel {
        final List<Mark> marks = new ArrayList<>();
        final List<String> washes = new ArrayList<>();

        @Override
        public int width() {
            return 1000;
        }

        @Override
        public int height() {
            return 600;
        }

        @Override
        public int advance(int codePoint, Type type) {
            return 10;
        }

        @Override
        public void write(int codePoint, int x, int y, Type type, int color) {
            marks.add(new Mark((char) codePoint, x, y, type, color));
        }

        @Override
        public void fill(int x, int y, int width, int height, int color) {
            washes.add("%08x".formatted(color));
        }

        @Override
        public void multiply(int color) {
            washes.add("times %08x".formatted(color));
        }

        @Override
        public Optional<String> key(String command) {
            return command.equals("+use") ? Optional.of("E") : Optional.empty();
        }

        /** Its lines from the top, parted by bars. */
        String text() {
            Map<Integer, String> lines = new TreeMap<>();
            marks.forEach(mark -> lines.merge(mark.y, String.valueOf(mark.character), String::concat));
            return String.join("|", lines.values());
        }

        List<Integer> colors() {
            return marks.stream().map(Mark::color).toList();
        }
    }

    private Paper after(double seconds) {
        for (long left = Math.round(seconds / Logic.STEP); left > 0; left--) {
            hud.tick();
        }
        Paper paper = new Paper();
        hud.draw(paper, 0);
        return paper;
    }

    private static Title title(int channel, String text, float x, float y) {
        return new Title(channel, text, x, y, Title.Effect.FADE, RED, BLUE, new Title.Timing(0, 0, 9, 0));
    }

    private static Title title(Title.Effect effect, String text) {
        return new Title(0, text, 0, 0, effect, RED, BLUE, new Title.Timing(1, 1, 20, 2));
    }

    private static Fade fade(Fade.Course course, int color, float seconds, float hold) {
        return new Fade(course, color, 255, seconds, hold, false, false);
    }

    @Test
    void aTextReplacesOnlyItsChannels() {
        hud.cue(1, title(0, "old", 0, 0));
        hud.cue(1, title(1, "other", 0, 0.1f));
        hud.cue(1, title(Title.NO_CHANNEL, "one", 0, 0.2f));
        hud.cue(1, title(Title.NO_CHANNEL, "two", 0, 0.3f));
        hud.cue(1, title(0, "new", 0, 0));
        assertEquals("new|other|one|two", after(1).text());
    }

    @Test
    void linesAreCentredOneByOneButAlignedRightAsABlockAndKeptOnTheScreen() {
        float[][] places = {{-1, -1}, {-0.5f, -0.25f}, {1, 1}, {0.25f, 0.5f}};
        List<String> starts = new ArrayList<>();
        for (float[] place : places) {
            hud.cue(1, title(0, "abcd\nef", place[0], place[1]));
            List<Mark> marks = after(0).marks;
            starts.add(marks.get(0).x + "," + marks.get(4).x + "," + marks.get(0).y);
        }
        assertEquals(List.of("480,490,276", "460,460,402", "960,980,552", "250,250,300"), starts);
    }

    @Test
    void aFadingTextDarkensAsItThins() {
        hud.cue(1, title(Title.Effect.FADE, "a"));
        assertEquals(List.of(0x40400000), after(0.25).colors());
        assertEquals(List.of(0xffff0000), after(20).colors());
        assertEquals(List.of(0xbfbf0000), after(1.25).colors());
        assertEquals("", after(1.6).text());
    }

    @Test
    void aScanLightsEachCharacterInTurnAndDrawsTheRestBlack() {
        hud.cue(1, title(Title.Effect.SCAN, "abc"));
        assertEquals(List.of(0xffff0000, 0xff4000bf, 0xff000000), after(2.25).colors());
        assertEquals("abc", after(22.5).text(), "it holds from the last character on");
        assertEquals("", after(0.3).text());
    }

    @Test
    void aFlickerShowsTheHighlightNowAndThen() {
        hud.cue(1, title(Title.Effect.FLICKER, "a"));
        after(1);
        long lit = IntStream.range(0, 380)
                .filter(tick -> after(Logic.STEP).colors().getFirst() == 0xff0000ff)
                .count();
        assertEquals(38, lit, 18);
    }

    @Test
    void aFadeOutThickensHoldsAndIsGoneUnlessItStays() {
        hud.cue(1, fade(Fade.Course.OUT, RED, 2, 1));
        assertEquals(List.of("40ff0000"), after(0.5).washes);
        assertEquals(List.of("ffff0000"), after(2.4).washes);
        assertEquals(List.of(), after(0.2).washes);
        hud.cue(1, fade(Fade.Course.STAY_OUT, RED, 2, 1));
        assertEquals(List.of("ffff0000"), after(500).washes);
    }

    @Test
    void aFadeInHoldsFirst() {
        hud.cue(1, fade(Fade.Course.IN, BLUE, 2, 1));
        assertEquals(List.of("ff0000ff"), after(0.9).washes);
        assertEquals(List.of("bf0000ff"), after(0.6).washes);
    }

    @Test
    void fadesShareTheirColoursAndTakeTheHighestAlphaUntilOnePurges() {
        hud.cue(1, fade(Fade.Course.STAY_OUT, 0xc80000, 4, 0));
        hud.cue(1, fade(Fade.Course.STAY_OUT, 0x0000c8, 8, 0));
        assertEquals(List.of("40640064"), after(1).washes);
        hud.cue(1, new Fade(Fade.Course.OUT, RED, 51, 0, 1, true, true));
        assertEquals(List.of("times ffffcccc"), after(0.5).washes);
    }

    @Test
    void aHoldOfADayLasts128Seconds() {
        assertEquals(51 / 512f, fade(Fade.Course.OUT, RED, 0.1f, 0).seconds());
        hud.cue(1, fade(Fade.Course.OUT, RED, -5, 99_999));
        assertEquals(List.of("ffff0000"), after(127.9).washes);
        assertEquals(List.of(), after(0.2).washes);
    }

    /** The farthest that the eye strays on any axis, in Source's units. */
    private double reach(double seconds) {
        double most = 0;
        for (long left = Math.round(seconds / Logic.STEP); left > 0; left--) {
            for (int axis = 0; axis < 3; axis++) {
                most = Math.max(most, Math.abs(hud.jolt(0.5).offset().get(axis)) * Vec3.UNITS_PER_BLOCK);
            }
            hud.tick();
        }
        return most;
    }

    @Test
    void aShakeSettlesOverItsDuration() {
        hud.cue(1, new Shake(Shake.Command.START, 16, 40, 10, 3));
        assertEquals(12, reach(2), 4);
        reach(6);
        assertEquals(0.35, reach(2), 0.3);
        assertEquals(Hud.Jolt.NONE, hud.jolt(0.5));
    }

    @Test
    void aShakeSwingsFasterLaterInTheMap() {
        int[] turns = new int[2];
        for (int late = 0; late < 2; late++) {
            hud.clear();
            hud.cue(1, new Shake(Shake.Command.START, 16, 0.5f, 4, late * 100));
            for (int tick = 0; tick < 30; tick++) {
                turns[late] += hud.jolt(0).roll() * hud.jolt(1).roll() < 0 ? 1 : 0;
                hud.tick();
            }
        }
        assertEquals(0, turns[0]);
        assertEquals(10, turns[1], 2);
    }

    @Test
    void theLongestShakeIsRetunedAndAllAreStopped() {
        hud.cue(1, new Shake(Shake.Command.START, 16, 40, 100, 3));
        hud.cue(1, new Shake(Shake.Command.START, 16, 40, 1, 3));
        hud.cue(1, new Shake(Shake.Command.AMPLITUDE, 1, 0, 0, 3));
        assertTrue(reach(1) > 2);
        assertEquals(0.75, reach(2), 0.25);
        hud.cue(1, new Shake(Shake.Command.STOP, 0, 0, 0, 6));
        assertEquals(0, reach(1));
    }

    @Test
    void captionsFollowTheirMarkup() {
        hud.cue(1, new Caption("<sfx><clr:255,0,0>a<B>b<playerclr:9,9,9:0,0,255>c<B><clr><I>d<clr><cr>e < f", 1));
        Paper paper = after(0.5);
        assertEquals("abcd|e < f", paper.text());
        assertEquals(
                List.of(0xffff0000, 0xffff0000, 0xff0000ff, 0xffff0000, -1),
                paper.colors().subList(0, 5));
        List<Easel.Type> types = paper.marks.stream().limit(4).map(Mark::type).toList();
        assertEquals(
                List.of(false, true, true, false),
                types.stream().map(Easel.Type::isBold).toList());
        assertEquals(
                List.of(false, false, false, true),
                types.stream().map(Easel.Type::isItalic).toList());
        assertEquals("", after(1.55).text(), "it lingers for a second");
    }

    @Test
    void captionsAreDelayedLengthenedAndNotRepeated() {
        Caption caption = new Caption("<len:4><norepeat:8>one<delay:2>two", 1);
        hud.cue(1, caption);
        assertEquals("one", after(1).text());
        assertEquals("one|two", after(3.5).text());
        after(1);
        hud.cue(1, caption);
        assertEquals("", after(3).text());
        hud.cue(1, caption);
        assertEquals("one", after(1).text());
    }

    @Test
    void captionsWrapAtSpacesAndCutWhatHasNone() {
        hud.cue(1, new Caption("a".repeat(40) + " " + "b".repeat(70), 1));
        assertEquals("a".repeat(40) + "|" + "b".repeat(68) + "|bb", after(0.5).text());
    }

    @Test
    void aHintNamesTheKeysUntilItIsHidden() {
        hud.cue(1, new Hint("%+USE% and %+zoom%, 5% or 9%"));
        assertEquals("[E] and [+zoom], 5% or 9%", after(1).text());
        hud.cue(1, new Hint(""));
        assertEquals("", after(0).text());
    }

    @Test
    void aMapThatStartsOrStopsTakesOnlyItsOwnAway() {
        hud.cue(1, title(0, "first", 0, 0));
        hud.cue(1, fade(Fade.Course.STAY_OUT, RED, 0, 0));
        hud.cue(1, new Shake(Shake.Command.START, 16, 40, 100, 3));
        hud.cue(2, title(1, "second", 0, 0.5f));
        hud.reset(1);
        assertEquals("second", after(1).text());
        assertEquals(List.of(), after(0).washes);
        assertEquals(0, reach(1));
        hud.cue(1, new Wipe());
        assertEquals("", after(0).text());
    }
}

package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;

/**
 * {@code light.bin}.
 *
 * @param pages each page's width and height
 * @param faces each face's lightmap, or null if it has none
 */
public record Lightmaps(boolean hdr, List<int[]> pages, List<Chart> faces) {
    private static final int NO_STYLE = 255;

    /** A grid of lightmaps of one size: a row for each style, and four columns if it is bumped. */
    public record Chart(
            int page,
            int x,
            int y,
            int width,
            int height,
            float[] scale,
            float[] offset,
            boolean bumped,
            int[] styles) {}

    static Lightmaps decode(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2LI");
        boolean hdr = wire.flag();
        List<int[]> pages = wire.list(4, row -> new int[] {row.u16(), row.u16()});
        Pages.checkSizes(pages);
        return wire.finish(new Lightmaps(hdr, pages, wire.list(1, row -> row.flag() ? chart(row, pages) : null)));
    }

    private static Chart chart(Wire wire, List<int[]> pages) {
        Chart chart = new Chart(
                Wire.index(wire.u16(), pages.size(), "page"),
                wire.u16(),
                wire.u16(),
                wire.u16(),
                wire.u16(),
                wire.floats(2),
                wire.floats(2),
                wire.flag(),
                Arrays.stream(new int[] {wire.u8(), wire.u8(), wire.u8(), wire.u8()})
                        .takeWhile(style -> style != NO_STYLE)
                        .toArray());
        int[] page = pages.get(chart.page);
        boolean inside = Math.min(chart.width, chart.height) * chart.styles.length > 0
                && chart.x + chart.width * (chart.bumped ? 4 : 1) <= page[0]
                && chart.y + chart.height * chart.styles.length <= page[1];
        Fault.BAD_REFERENCE.unless(inside, "a lightmap is off its page");
        return chart;
    }

    /** One channel, 0 to 2, of the luxel that starts at {@code at}, in linear light. */
    public static float luxel(byte[] luxels, int at, int channel) {
        return Math.scalb((luxels[at + channel] & 0xff) / 255f, (luxels[at + 3] & 0xff) - 128);
    }
}

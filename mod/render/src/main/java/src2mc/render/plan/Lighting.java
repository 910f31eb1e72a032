package src2mc.render.plan;

import java.util.List;
import java.util.stream.IntStream;
import src2mc.core.bundle.Blob;
import src2mc.core.bundle.Png;
import src2mc.core.light.Styles;
import src2mc.core.table.Lightmaps;
import src2mc.core.table.MapData;
import src2mc.render.gl.Image;
import src2mc.render.gl.Unit;

/**
 * A map's lightmaps.
 *
 * @param isLit false for a map that was compiled without light, which is drawn at full brightness
 */
public record Lighting(List<Blob> sources, Image pages, boolean isLit, Styles styles) {
    private static final float BLACK = 1 / 1024f;

    static Lighting of(MapData map, Lighting before, Styles styles) {
        List<int[]> sizes = map.light().pages();
        List<Blob> sources =
                IntStream.range(0, sizes.size()).mapToObj(map::lightPage).toList();
        if (before != null && before.sources.equals(sources)) {
            return new Lighting(sources, before.pages, before.isLit, styles);
        }
        List<Png> pages = IntStream.range(0, sizes.size())
                .mapToObj(page -> Png.read(sources.get(page), sizes.get(page)[0], sizes.get(page)[1]))
                .toList();
        return new Lighting(
                sources,
                new Image(Image.Kind.BYTE_LAYERS, Unit.LIGHTMAPS, pages),
                pages.stream().anyMatch(Lighting::shines),
                styles);
    }

    private static boolean shines(Png page) {
        return IntStream.range(0, page.rgba().length)
                .anyMatch(at -> at % 4 < 3 && Lightmaps.luxel(page.rgba(), at - at % 4, at % 4) >= BLACK);
    }
}

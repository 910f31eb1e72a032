package src2mc.core.table;

import java.util.List;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;

/**
 * {@code pages.json}.
 *
 * @param pages each page's width and height
 * @param placements for each texture, for each of its regions, where the tile goes
 */
public record Pages(List<int[]> pages, List<List<Place>> placements) {
    public static final int MOST_SIDE = 4096;

    private static final long MOST_TEXELS = 1L << 30;

    /** A tile's top-left corner. */
    public record Place(int page, int x, int y) {}

    public Pages {
        pages = List.copyOf(pages);
        placements = placements.stream().map(List::copyOf).toList();
        checkSizes(pages);
    }

    static void checkSizes(List<int[]> pages) {
        long texels = 0;
        for (int[] size : pages) {
            boolean fits =
                    size.length == 2 && Math.min(size[0], size[1]) > 0 && Math.max(size[0], size[1]) <= MOST_SIDE;
            texels += (long) size[0] * size[1];
            Fault.LIMIT_EXCEEDED.unless(fits && texels <= MOST_TEXELS, "its pages are too large");
        }
    }

    /** Checks that every tile of {@code textures} has a place inside a page. */
    void check(List<Texture> textures) {
        Fault.BAD_REFERENCE.unless(placements.size() == textures.size(), "it does not place every texture");
        for (int texture = 0; texture < textures.size(); texture++) {
            List<Texture.Region> regions = textures.get(texture).regions();
            Fault.BAD_REFERENCE.unless(
                    placements.get(texture).size() == regions.size(), "it does not place every region");
            for (int at = 0; at < regions.size(); at++) {
                Place place = placements.get(texture).get(at);
                int[] page = pages.get(Wire.index(place.page, pages.size(), "page"));
                boolean inside = place.x >= 0
                        && place.x <= page[0] - regions.get(at).tileWidth()
                        && place.y >= 0
                        && place.y <= page[1] - regions.get(at).tileHeight();
                Fault.BAD_REFERENCE.unless(
                        inside && (place.x | place.y) % Texture.GUTTER == 0, "a tile is off its page");
            }
        }
    }
}

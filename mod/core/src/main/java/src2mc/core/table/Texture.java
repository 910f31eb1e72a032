package src2mc.core.table;

import java.util.List;
import src2mc.core.bundle.Fault;

/**
 * One image, in regions that each fit a page.
 *
 * @param raw whether its texels are numbers, and not sRGB
 */
public record Texture(String source, int[] size, boolean[] clamp, boolean raw, List<Region> regions) {
    public static final int GUTTER = 16;
    public static final int LEVELS = 5;

    private static final int MOST_SIDE = 1 << 16;
    private static final int MOST_REGIONS = 1024;

    /** Some of a texture's texels, and the entry that holds their tile. */
    public record Region(int x, int y, int width, int height, String image) {
        public int tileWidth() {
            return tileSide(width);
        }

        public int tileHeight() {
            return tileSide(height);
        }

        /** The size of the image, which has the smaller levels beneath the tile. */
        public int sheetHeight() {
            return tileHeight() * 3 / 2;
        }

        /** Where a level lies in the image. */
        public int levelX(int level) {
            return level == 0 ? 0 : tileWidth() - (tileWidth() >> level - 1);
        }

        public int levelY(int level) {
            return level == 0 ? 0 : tileHeight();
        }

        private static int tileSide(int side) {
            return Math.ceilDiv(side, GUTTER) * GUTTER + 2 * GUTTER;
        }
    }

    public Texture {
        regions = List.copyOf(regions);
        Fault.CORRUPT_TABLE.unless(size.length == 2 && clamp.length == 2, "a texture does not have two axes");
        boolean fits = Math.min(size[0], size[1]) > 0 && Math.max(size[0], size[1]) <= MOST_SIDE;
        Fault.LIMIT_EXCEEDED.unless(fits && regions.size() <= MOST_REGIONS, "a texture is too large");
        long area = 0;
        for (Region region : regions) {
            boolean inside = region.x >= 0
                    && region.width > 0
                    && region.width <= size[0] - region.x
                    && region.y >= 0
                    && region.height > 0
                    && region.height <= size[1] - region.y;
            Fault.CORRUPT_TABLE.unless(inside, "a region is outside its texture");
            area += (long) region.width * region.height;
        }
        Fault.CORRUPT_TABLE.unless(area == (long) size[0] * size[1], "a texture's regions do not cover it");
    }
}

package src2mc.render.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import src2mc.core.table.MapData;
import src2mc.core.table.Material;
import src2mc.core.table.Pages;
import src2mc.core.table.Texture;
import src2mc.render.gl.Image;
import src2mc.render.gl.Table;
import src2mc.render.gl.Unit;
import src2mc.render.page.Layout;

/** A map's materials as the shaders read them, and the pages that they need. */
public final class Palette {
    private static final int MATERIAL_TEXELS = 6;
    private static final float[][] UNMOVED = {{1, 0, 0}, {0, 1, 0}};
    private static final List<String> DRAWN_SLOTS = List.of("base", "base2");

    /** What must be the same throughout a draw. A page is -1 if there is none. */
    public record Batch(int page, int secondPage, boolean twoSided, boolean modulates) {}

    private final List<Batch> batches = new ArrayList<>();
    private final int[][] batchesOf;
    private final List<Layout> layouts;
    private final Image image;

    Palette(MapData map) {
        List<Material> materials = map.materials().materials();
        BitSet drawn = new BitSet();
        materials.forEach(material -> DRAWN_SLOTS.stream()
                .mapToInt(slot -> texture(material, slot))
                .filter(index -> index >= 0)
                .forEach(drawn::set));
        layouts = Layout.of(map, drawn);

        Table table = new Table().seek(MATERIAL_TEXELS * materials.size());
        Map<Integer, Integer> addresses = new HashMap<>(Map.of(-1, -1));
        drawn.stream().forEach(index -> addresses.put(index, write(table, map, index)));
        table.seek(0);
        Map<Batch, Integer> numbers = new HashMap<>();
        batchesOf = new int[materials.size()][];
        for (int index = 0; index < materials.size(); index++) {
            Material material = materials.get(index);
            write(table, material, addresses);
            batchesOf[index] = batches(map, material)
                    .mapToInt(batch -> numbers.computeIfAbsent(batch, this::number))
                    .toArray();
        }
        image = table.finish(Unit.MATERIALS);
    }

    private int number(Batch batch) {
        batches.add(batch);
        return batches.size() - 1;
    }

    private static int texture(Material material, String slot) {
        return material.isHandled() ? material.textures().getOrDefault(slot, -1) : -1;
    }

    /** A texture that is split over pages is drawn once for each. */
    private static Stream<Batch> batches(MapData map, Material material) {
        boolean modulates = material.blend() == Material.Blend.MODULATE;
        return pages(map, texture(material, "base"))
                .flatMap(page -> pages(map, texture(material, "base2"))
                        .map(second -> new Batch(page, second, material.twoSided(), modulates)));
    }

    private static Stream<Integer> pages(MapData map, int texture) {
        return texture < 0
                ? Stream.of(-1)
                : map.pages().placements().get(texture).stream()
                        .map(Pages.Place::page)
                        .distinct();
    }

    /** The layout is the one that {@code shade.frag} reads. */
    private static void write(Table table, Material material, Map<Integer, Integer> addresses) {
        float[][] rows = material.transforms().getOrDefault("base", UNMOVED);
        boolean glows =
                material.selfIllumination() != null && !material.textures().containsKey("self_illumination_mask");
        table.put(material.color(), material.opacity())
                .put(material.averageColor(), material.isHandled() ? 1 : 0)
                .put(rows[0], material.blend().ordinal())
                .put(rows[1], material.lit() ? 1 : 0)
                .put(glows ? material.selfIllumination() : new float[3], glows ? 1 : 0)
                .put(
                        addresses.get(texture(material, "base")),
                        addresses.get(texture(material, "base2")),
                        material.flags().contains("no_fog") ? 0 : 1,
                        0);
    }

    private static int write(Table table, MapData map, int index) {
        int address = table.position();
        Texture texture = map.materials().textures().get(index);
        int clamps = (texture.clamp()[0] ? 1 : 0) | (texture.clamp()[1] ? 2 : 0);
        table.put(
                texture.size()[0], texture.size()[1], clamps, texture.regions().size());
        for (int at = 0; at < texture.regions().size(); at++) {
            Texture.Region region = texture.regions().get(at);
            Pages.Place place = map.pages().placements().get(index).get(at);
            table.put(region.x(), region.y(), region.x() + region.width(), region.y() + region.height())
                    .put(
                            place.x() + Texture.GUTTER - region.x(),
                            place.y() + Texture.GUTTER - region.y(),
                            place.page(),
                            0);
        }
        return address;
    }

    public List<Batch> batches() {
        return batches;
    }

    /** Indices into {@link #batches}. */
    public int[] batchesOf(int material) {
        return batchesOf[material];
    }

    public List<Layout> layouts() {
        return layouts;
    }

    public Image image() {
        return image;
    }
}

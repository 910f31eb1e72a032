package src2mc.core.table;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import src2mc.core.bundle.Png;
import src2mc.core.space.Section;

/** Reads all of a map that {@link MapData} leaves for later, and counts what it holds. */
public final class Census {
    private final MapData map;
    private final Map<String, Long> counts = new TreeMap<>();

    private Census(MapData map) {
        this.map = map;
    }

    /**
     * The counts, under the names that {@code src2mcc inspect} gives them in JSON, joined by dots.
     *
     * @throws BundleException if a section, a model or an image is damaged
     */
    public static Map<String, Long> of(MapData map) {
        Census census = new Census(map);
        census.countBlocks();
        census.countSurfaces();
        census.countThings();
        census.readImages();
        map.room().ifPresent(Census::of);
        return census.counts;
    }

    private void add(String name, long count) {
        counts.merge(name, count, Long::sum);
    }

    private void countBlocks() {
        Set<Section> sections = new HashSet<>(map.fragments().sections());
        for (Section section : map.cells().sections()) {
            Cells cells = map.cells().read(section).orElseThrow();
            add("blocks.surface", cells.surfaces().cardinality());
            add("blocks.carrier", cells.carriers().cardinality());
            add("blocks.prop_root", cells.roots().cardinality());
            sections.add(section);
        }
        add("sections", sections.size());
        Set<Shape> distinct = new HashSet<>();
        for (Section section : map.collision().sections()) {
            for (Shape shape : map.collision().read(section).orElseThrow().shapes()) {
                add("collision_boxes", shape.count());
                distinct.add(shape);
            }
        }
        add("collision_shapes", distinct.size());
    }

    private void countSurfaces() {
        for (Section section : map.fragments().sections()) {
            Fragments fragments = map.fragments().read(section).orElseThrow();
            fragments.checkPatches(map.faces().patchFaces().get(section).length);
            add("fragments", fragments.count());
        }
        for (Overlays.Patches patches : map.overlays().sections()) {
            map.overlayFragments()
                    .orElseThrow()
                    .read(patches.at())
                    .orElseThrow()
                    .checkPatches(patches.patches().length);
        }
        add("faces", map.faces().faces().size());
        add("materials", map.materials().materials().size());
        add("textures", map.materials().textures().size());
        add("pages", map.pages().pages().size());
        add("light_pages", map.light().pages().size());
    }

    private void countThings() {
        map.props().props().forEach(prop -> add(prop.entity() == null ? "static_props" : "entity_props", 1));
        for (Props.Dressed model : map.props().models()) {
            map.bundle()
                    .blob(model.geometry())
                    .read(bytes -> Model.decode(bytes).posed(model.pose()));
        }
        for (Entities.Entity entity : map.entities().entities()) {
            add("entities", 1);
            add("outputs", entity.outputs().size());
        }
    }

    private void readImages() {
        map.materials().textures().parallelStream()
                .flatMap(texture -> texture.regions().stream())
                .forEach(region ->
                        Png.read(map.bundle().blob(region.image()), region.tileWidth(), region.sheetHeight()));
        List<int[]> pages = map.light().pages();
        for (int page = 0; page < pages.size(); page++) {
            Png.read(map.lightPage(page), pages.get(page)[0], pages.get(page)[1]);
        }
    }
}

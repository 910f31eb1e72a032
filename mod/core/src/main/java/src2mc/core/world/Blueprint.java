package src2mc.core.world;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.table.Cells;
import src2mc.core.table.MapData;
import src2mc.core.table.MoverShapes;
import src2mc.core.table.Movers;
import src2mc.core.table.PropCollision;
import src2mc.core.table.Volumes;

/**
 * All the blocks that a map wants: those of its bundle, and carriers for its movers at rest, ladders and water.
 *
 * @param anchor null for no map at all
 * @param bounds null likewise
 */
record Blueprint(Map<Section, Layer> layers, Map<Cell, String> roots, Cell anchor, Bounds bounds) {
    static final Blueprint NOTHING = new Blueprint(Map.of(), Map.of(), null, null);

    static Blueprint of(MapData map) {
        Map<Section, Layer> layers = new HashMap<>();
        Function<Section, Layer> layer = section -> layers.computeIfAbsent(section, absent -> Layer.blank());
        for (Section section : map.cells().sections()) {
            Cells cells = map.cells().read(section).orElseThrow();
            layers.put(section, new Layer(cells.surfaces(), cells.carriers(), new BitSet(), cells.roots()));
        }
        map.volumes().forEach((section, volumes) -> addVolumes(layer.apply(section), volumes));
        for (MoverShapes.Body body : Solids.restingBodies(map, Movers.Mover::solid)) {
            body.cells()
                    .forEach((section, cells) -> layer.apply(section).carriers().or(cells.carriers()));
        }
        for (MoverShapes.Body body : Solids.restingBodies(map, mover -> true)) {
            body.volumes().forEach((section, volumes) -> addVolumes(layer.apply(section), volumes));
        }
        for (PropCollision.Solid rider :
                Solids.spawnedProps(map).filter(PropCollision.Solid::rides).toList()) {
            Solids.cellsOf(rider)
                    .forEach(cell -> layer.apply(cell.section()).carriers().set(cell.index()));
        }
        Cell anchor = map.info().anchor();
        layer.apply(anchor.section()).masks().forEach(mask -> mask.clear(anchor.index()));
        Bounds bounds = Bounds.of(anchor);
        for (Map.Entry<Section, Layer> entry : layers.entrySet()) {
            bounds = grown(bounds, entry.getKey(), settle(entry.getValue()));
        }
        layers.values().removeIf(Layer.EMPTY::equals);
        return new Blueprint(layers, map.propRoots().ids(), anchor, bounds);
    }

    private static void addVolumes(Layer layer, Volumes volumes) {
        volumes.mark(layer.water(), layer.carriers());
    }

    /** Leaves each cell in one mask, and returns the cells that are in any. */
    private static BitSet settle(Layer layer) {
        BitSet taken = new BitSet();
        for (BitSet mask : List.of(layer.surfaces(), layer.roots(), layer.water(), layer.carriers())) {
            mask.andNot(taken);
            taken.or(mask);
        }
        return taken;
    }

    private static Bounds grown(Bounds bounds, Section section, BitSet cells) {
        if (bounds.contains(section.bounds().min())
                && bounds.contains(section.bounds().max())) {
            return bounds;
        }
        if (cells.cardinality() == Section.CELLS) {
            return bounds.union(section.bounds());
        }
        return cells.stream()
                .mapToObj(section::cell)
                .filter(cell -> !bounds.contains(cell))
                .map(Bounds::of)
                .reduce(bounds, Bounds::union);
    }

    Layer layer(Section section) {
        return layers.getOrDefault(section, Layer.EMPTY);
    }
}

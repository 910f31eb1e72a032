package src2mc.core.world;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/**
 * What has been laid in the world for one placement. An update compares the new map with this, and not with the old
 * bundle, so it needs nothing that a restart loses and can stop at any section.
 */
final class Ledger {
    /** Saved worlds hold these by number. */
    enum Purpose {
        /** The first laying, which replaces whatever stands in the map's cells. */
        CLAIM,
        KEEP,
        REMOVE,
        UPDATE,
        /** An update that looks at every cell. */
        REPAIR,
        /** It was pasted, and what stands in the world is not yet known. */
        SURVEY
    }

    final Map<Section, Layer> layers = new HashMap<>();
    final Map<Cell, String> roots = new HashMap<>();
    /** Null until it is laid. */
    Cell anchor;

    Purpose purpose;

    Ledger(Purpose purpose) {
        this.purpose = purpose;
    }

    Layer layer(Section section) {
        return layers.getOrDefault(section, Layer.EMPTY);
    }

    void put(Section section, Layer layer) {
        layers.compute(section, (key, old) -> layer.equals(Layer.EMPTY) ? null : layer);
    }

    boolean hasSurfaces() {
        return layers.values().stream().anyMatch(layer -> !layer.surfaces().isEmpty());
    }

    /** The sections in which this differs from a blueprint, by column, so that each chunk is loaded once. */
    Deque<Section> differences(Blueprint wanted) {
        Set<Section> changed = new TreeSet<>(
                Comparator.comparingInt(Section::x).thenComparingInt(Section::z).thenComparingInt(Section::y));
        Stream.concat(layers.keySet().stream(), wanted.layers().keySet().stream())
                .filter(section -> !layer(section).equals(wanted.layer(section)))
                .forEach(changed::add);
        wanted.roots().forEach((cell, prop) -> {
            if (!prop.equals(roots.get(cell))) {
                changed.add(cell.section());
            }
        });
        return new ArrayDeque<>(changed);
    }
}

package src2mc.core.world;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/**
 * One copy of a map in a world, as clients know it. It is immutable, masks included.
 *
 * @param origin where the map's own origin is
 * @param broken by map-local section, the surface blocks that the map has and the world lacks
 * @param removedProps the IDs of the props whose roots were removed
 */
public record Placement(int id, MapName map, Cell origin, Map<Section, BitSet> broken, Set<String> removedProps) {
    public Placement {
        broken = Map.copyOf(broken);
        removedProps = Set.copyOf(removedProps);
    }

    public Placement(int id, MapName map, Cell origin) {
        this(id, map, origin, Map.of(), Set.of());
    }

    public boolean isBroken(Cell local) {
        BitSet mask = broken.get(local.section());
        return mask != null && mask.get(local.index());
    }

    /** A copy of the mask of one section. */
    BitSet brokenIn(Section section) {
        return (BitSet) broken.getOrDefault(section, new BitSet()).clone();
    }

    Placement withBroken(Section section, BitSet mask) {
        Map<Section, BitSet> masks = new HashMap<>(broken);
        masks.compute(section, (key, before) -> mask.isEmpty() ? null : mask);
        return new Placement(id, map, origin, masks, removedProps);
    }

    Placement withProp(String prop, boolean removed) {
        Set<String> props = new HashSet<>(removedProps);
        props.remove(prop);
        if (removed) {
            props.add(prop);
        }
        return new Placement(id, map, origin, broken, props);
    }

    @Override
    public String toString() {
        return "#" + id + " " + map + " at " + origin;
    }
}

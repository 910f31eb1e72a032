package src2mc.core.world;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** Follows the blocks that players and their tools take from placed maps, and put back. */
final class Wear {
    private Wear() {}

    static void follow(Plot plot, List<Cell> cells) {
        if (cells.isEmpty()) {
            return;
        }
        boolean isAnyPasted = false;
        for (Placement placement : plot.scenery().index().placements()) {
            if (plot.ledger(placement.id()).purpose == Ledger.Purpose.SURVEY) {
                isAnyPasted = true;
            } else {
                followOne(plot, placement, cells);
            }
        }
        cells.forEach(cell -> carryTheRest(plot, cell));
        if (!isAnyPasted) {
            cells.stream()
                    .filter(cell -> isStray(plot, cell))
                    .findFirst()
                    .ifPresent(
                            cell -> plot.world()
                                    .report(
                                            "src2mc::no_anchor: the surface block at " + cell
                                                    + " belongs to no placement, so it is an unseen cube; paste a whole schematic, unturned"));
        }
    }

    private static void followOne(Plot plot, Placement placement, List<Cell> cells) {
        Ledger ledger = plot.ledger(placement.id());
        Map<Section, BitSet> masks = new TreeMap<>();
        boolean touchesAnchor = false;
        for (Cell cell : cells) {
            Cell local = cell.minus(placement.origin());
            if (ledger.layer(local.section()).at(local.index()) == Block.SURFACE) {
                masks.computeIfAbsent(local.section(), placement::brokenIn)
                        .set(local.index(), !plot.world().block(cell).isSurfaceOrWeightier());
            } else if (ledger.roots.containsKey(local)) {
                followRoot(plot, placement, local, ledger.roots.get(local));
            }
            touchesAnchor |= local.equals(ledger.anchor);
        }
        masks.forEach((section, mask) -> plot.setBroken(placement.id(), section, mask));
        if ((touchesAnchor || !masks.isEmpty()) && isUndone(plot, plot.placement(placement.id()), ledger)) {
            plot.startRemoving(placement.id());
        }
    }

    private static void followRoot(Plot plot, Placement placement, Cell local, String prop) {
        Block block = plot.world().block(local.plus(placement.origin()));
        if (!prop.equals(Marker.UNKNOWN_PROP)) {
            plot.setRemoved(placement.id(), prop, block.compareTo(Block.ROOT) < 0);
        }
        if (block == Block.ROOT) {
            plot.mark(placement, local, prop);
        }
    }

    /** An undone paste takes the anchor and every surface of its own. An anchor that is lost alone comes back on reconcile. */
    private static boolean isUndone(Plot plot, Placement placement, Ledger ledger) {
        if (ledger.anchor == null
                || !ledger.hasSurfaces()
                || plot.world().block(ledger.anchor.plus(placement.origin())) == Block.ANCHOR) {
            return false;
        }
        return ledger.layers.entrySet().stream()
                .flatMap(layer -> layer.getValue().surfaces().stream().mapToObj(layer.getKey()::cell))
                .allMatch(local -> placement.isBroken(local)
                        || Overlap.laidByOthers(plot, placement.id(), local.plus(placement.origin()))
                                .isSurfaceOrWeightier());
    }

    private static boolean isStray(Plot plot, Cell cell) {
        return plot.world().block(cell) == Block.SURFACE
                && !Overlap.laidByOthers(plot, 0, cell).isSurfaceOrWeightier();
    }

    /** A surface or a root also held what props, movers, ladders and water have in its cell. */
    private static void carryTheRest(Plot plot, Cell cell) {
        Scenery scenery = plot.scenery();
        boolean wasAuthority = scenery.index().placements().stream().anyMatch(placement -> {
            Cell local = cell.minus(placement.origin());
            return placement.isBroken(local)
                    || plot.ledger(placement.id()).roots.containsKey(local);
        });
        if (!wasAuthority || plot.world().block(cell) != Block.NONE) {
            return;
        }
        if (scenery.liquidHeight(cell) > 0) {
            plot.world().set(cell, Block.WATER);
        } else if (scenery.isLadder(cell)
                || !scenery.collision(cell, Block.CARRIER).isEmpty()) {
            plot.world().set(cell, Block.CARRIER);
        }
    }
}

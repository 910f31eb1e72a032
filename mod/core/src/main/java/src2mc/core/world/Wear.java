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
        for (Placement placement : plot.scenery().index().placements()) {
            followOne(plot, placement, cells);
        }
        cells.forEach(cell -> carryTheRest(plot, cell));
    }

    private static void followOne(Plot plot, Placement placement, List<Cell> cells) {
        Ledger ledger = plot.ledger(placement.id());
        Map<Section, BitSet> masks = new TreeMap<>();
        boolean lostAnchor = false;
        for (Cell cell : cells) {
            Cell local = cell.minus(placement.origin());
            Block laid = ledger.layer(local.section()).at(local.index());
            if (laid == Block.SURFACE) {
                masks.computeIfAbsent(local.section(), section -> (BitSet) placement
                                .broken()
                                .getOrDefault(section, new BitSet())
                                .clone())
                        .set(local.index(), plot.world().block(cell) != Block.SURFACE);
            } else if (ledger.roots.containsKey(local)) {
                followRoot(plot, placement, local, ledger.roots.get(local));
            }
            lostAnchor |= local.equals(ledger.anchor) && plot.world().block(cell) != Block.ANCHOR;
        }
        masks.forEach((section, mask) -> plot.setBroken(placement, section, mask));
        if (lostAnchor && isAllBroken(plot.placement(placement.id()), ledger)) {
            plot.startRemoving(placement.id());
        }
    }

    private static void followRoot(Plot plot, Placement placement, Cell local, String prop) {
        Cell cell = local.plus(placement.origin());
        boolean removed = plot.world().block(cell) != Block.ROOT;
        if (removed != placement.removedProps().contains(prop)) {
            plot.send(Messages.prop(placement.id(), prop, removed));
        }
        if (!removed) {
            plot.world().mark(cell, new Marker(placement.map(), local, prop), false);
        }
    }

    /** An undone paste takes the anchor and every surface. An anchor that is lost alone comes back on reconcile. */
    private static boolean isAllBroken(Placement placement, Ledger ledger) {
        return ledger.layers.entrySet().stream()
                .allMatch(layer -> layer.getValue()
                        .surfaces()
                        .equals(placement.broken().getOrDefault(layer.getKey(), new BitSet())));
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

package src2mc.core.world;

import src2mc.core.space.Cell;

/** Where maps overlap, a cell has the weightiest block that any of them has laid. */
final class Overlap {
    private Overlap() {}

    static Block laidByOthers(Plot plot, int id, Cell cell) {
        Block weightiest = Block.NONE;
        for (Placement other : plot.scenery().index().placements()) {
            weightiest = other.id() == id ? weightiest : weightiest.orWeightier(laidBy(plot, other, cell));
        }
        return weightiest;
    }

    /** Sets a cell to what a placement wants there, or to what another has that is weightier, with its IDs. */
    static void share(Plot plot, int id, Cell cell, Block wanted) {
        Block shared = wanted.orWeightier(laidByOthers(plot, id, cell));
        if (plot.world().block(cell) != shared) {
            plot.world().set(cell, shared);
        }
        if (shared == wanted || shared.compareTo(Block.ROOT) < 0) {
            return;
        }
        for (Placement other : plot.scenery().index().placements()) {
            if (other.id() != id && laidBy(plot, other, cell) == shared) {
                Cell local = cell.minus(other.origin());
                plot.mark(
                        other,
                        local,
                        shared == Block.ANCHOR
                                ? ""
                                : plot.ledger(other.id()).roots.get(local));
            }
        }
    }

    private static Block laidBy(Plot plot, Placement placement, Cell cell) {
        Cell local = cell.minus(placement.origin());
        Ledger ledger = plot.ledger(placement.id());
        if (local.equals(ledger.anchor)) {
            return Block.ANCHOR;
        }
        Block laid = placement.isBroken(local)
                ? Block.NONE
                : ledger.layer(local.section()).at(local.index());
        if (laid != Block.ROOT) {
            return laid;
        }
        String prop = ledger.roots.get(local);
        return prop == null || placement.removedProps().contains(prop) ? Block.CARRIER : laid;
    }
}

package src2mc.core.world;

import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** Brings one placement's blocks, a section at a time, from what its ledger has to what a blueprint wants. */
final class Laying {
    private final Plot plot;
    private final int id;
    private final Ledger ledger;
    private final Blueprint wanted;
    /** Whether to look at every cell, and not only at those that changed. */
    private final boolean repairs;

    private final Deque<Section> pending;
    private final int total;

    Laying(Plot plot, int id, Ledger ledger, Blueprint wanted, boolean repairs) {
        this.plot = plot;
        this.id = id;
        this.ledger = ledger;
        this.wanted = wanted;
        this.repairs = repairs;
        pending = ledger.differences(wanted);
        if (repairs) {
            Set<Section> listed = new HashSet<>(pending);
            wanted.layers().keySet().stream()
                    .filter(section -> !listed.contains(section))
                    .sorted()
                    .forEach(pending::add);
        }
        total = pending.size();
    }

    boolean isDone() {
        return pending.isEmpty();
    }

    int total() {
        return total;
    }

    int percent() {
        return 100 - 100 * pending.size() / Math.max(1, total);
    }

    /** Lays the next section, and returns how many cells it looked at. */
    int step() {
        Section section = pending.remove();
        Placement placement = plot.placement(id);
        Layer before = ledger.layer(section);
        Layer after = wanted.layer(section);
        BitSet cells = before.differences(after);
        cells.or(repairs ? after.differences(Layer.EMPTY) : after.roots());
        BitSet broken =
                (BitSet) placement.broken().getOrDefault(section, new BitSet()).clone();
        for (int index = cells.nextSetBit(0); index >= 0; index = cells.nextSetBit(index + 1)) {
            Block stands = lay(placement, section.cell(index), before.at(index), after.at(index));
            broken.set(index, after.at(index) == Block.SURFACE && stands != Block.SURFACE);
        }
        ledger.layers.compute(section, (key, old) -> after.equals(Layer.EMPTY) ? null : after);
        plot.setBroken(placement, section, broken);
        return cells.cardinality();
    }

    /** Returns what stands in the cell afterwards, leaving other maps aside. */
    private Block lay(Placement placement, Cell local, Block before, Block after) {
        Cell cell = local.plus(placement.origin());
        String prop = after == Block.ROOT ? wanted.roots().get(local) : null;
        ledger.roots.compute(local, (key, old) -> prop);
        if (!plot.isInWorld(cell)) {
            return Block.NONE;
        }
        Block stands = plot.world().block(cell);
        Block target =
                after == Block.ROOT && (prop == null || placement.removedProps().contains(prop))
                        ? Block.CARRIER
                        : after;
        boolean isBuilt = stands == Block.OTHER && (ledger.purpose != Ledger.Purpose.CLAIM || target == Block.NONE);
        boolean staysBroken = before == Block.SURFACE && after == Block.SURFACE;
        if (isBuilt || staysBroken) {
            return stands;
        }
        Block shared = target.orWeightier(plot.laidByOthers(id, cell));
        if (stands != shared) {
            plot.world().set(cell, shared);
        }
        if (target == Block.ROOT && shared == Block.ROOT) {
            plot.world().mark(cell, new Marker(placement.map(), local, prop), false);
        }
        return target;
    }

    /** Moves the anchor. It comes last, since its new cell may have held a block. */
    void finish() {
        Placement placement = plot.placement(id);
        World world = plot.world();
        if (ledger.anchor != null && !ledger.anchor.equals(wanted.anchor())) {
            Cell old = ledger.anchor.plus(placement.origin());
            if (plot.isInWorld(old) && world.block(old) == Block.ANCHOR) {
                Block own = wanted.layer(ledger.anchor.section()).at(ledger.anchor.index());
                world.set(old, own.orWeightier(plot.laidByOthers(id, old)));
            }
        }
        ledger.anchor = wanted.anchor();
        if (ledger.anchor != null) {
            Cell cell = ledger.anchor.plus(placement.origin());
            if (plot.isInWorld(cell) && (ledger.purpose == Ledger.Purpose.CLAIM || world.block(cell) != Block.OTHER)) {
                if (world.block(cell) != Block.ANCHOR) {
                    world.set(cell, Block.ANCHOR);
                }
                world.mark(cell, new Marker(placement.map(), ledger.anchor, ""), false);
            }
        }
    }
}

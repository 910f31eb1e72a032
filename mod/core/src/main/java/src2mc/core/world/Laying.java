package src2mc.core.world;

import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** Brings one placement's blocks, a section at a time, from what its ledger has to what a blueprint wants. */
final class Laying implements Job {
    private final Plot plot;
    private final int id;
    private final Ledger ledger;
    private final Blueprint wanted;
    private final Deque<Section> pending;
    private final int total;

    Laying(Plot plot, int id, Blueprint wanted) {
        this.plot = plot;
        this.id = id;
        this.wanted = wanted;
        ledger = plot.ledger(id);
        pending = ledger.differences(wanted);
        if (ledger.purpose == Ledger.Purpose.REPAIR) {
            Set<Section> listed = new HashSet<>(pending);
            wanted.layers().keySet().stream()
                    .filter(section -> !listed.contains(section))
                    .sorted()
                    .forEach(pending::add);
        }
        total = pending.size();
    }

    @Override
    public boolean isDone() {
        return pending.isEmpty();
    }

    int total() {
        return total;
    }

    @Override
    public int percent() {
        return 100 - 100 * pending.size() / Math.max(1, total);
    }

    @Override
    public int step() {
        Section section = pending.remove();
        Layer before = ledger.layer(section);
        Layer after = wanted.layer(section);
        BitSet cells = before.differences(after);
        cells.or(ledger.purpose == Ledger.Purpose.REPAIR ? after.differences(Layer.EMPTY) : after.roots());
        BitSet broken = plot.placement(id).brokenIn(section);
        for (int index = cells.nextSetBit(0); index >= 0; index = cells.nextSetBit(index + 1)) {
            Block stands = lay(section.cell(index), before.at(index), after.at(index));
            broken.set(index, after.at(index) == Block.SURFACE && !stands.isSurfaceOrWeightier());
        }
        ledger.put(section, after);
        plot.setBroken(id, section, broken);
        return cells.cardinality();
    }

    /** Returns what stands in the cell afterwards. */
    private Block lay(Cell local, Block before, Block after) {
        Cell cell = local.plus(plot.placement(id).origin());
        boolean wasNameless = Marker.UNKNOWN_PROP.equals(ledger.roots.remove(local));
        if (!Fit.holds(plot.world(), cell)) {
            return Block.NONE;
        }
        Block stands = plot.world().block(cell);
        String prop = after == Block.ROOT ? wanted.roots().get(local) : null;
        if (prop != null && wasNameless) {
            plot.setRemoved(id, prop, stands != Block.ROOT);
        }
        boolean isBuilt = stands == Block.OTHER && (ledger.purpose != Ledger.Purpose.CLAIM || after == Block.NONE);
        if (isBuilt || before == Block.SURFACE && after == Block.SURFACE) {
            return stands;
        }
        boolean isRoot = prop != null && !plot.placement(id).removedProps().contains(prop);
        Overlap.share(plot, id, cell, after == Block.ROOT && !isRoot ? Block.CARRIER : after);
        if (prop != null) {
            ledger.roots.put(local, prop);
        }
        if (isRoot && plot.world().block(cell) == Block.ROOT) {
            plot.mark(plot.placement(id), local, prop);
        }
        return after;
    }

    /** Moves the anchor. It comes last, since its new cell may have held a block. */
    void finish() {
        Placement placement = plot.placement(id);
        World world = plot.world();
        if (ledger.anchor != null && !ledger.anchor.equals(wanted.anchor())) {
            Cell old = ledger.anchor.plus(placement.origin());
            if (Fit.holds(world, old) && world.block(old) == Block.ANCHOR) {
                Overlap.share(
                        plot, id, old, wanted.layer(ledger.anchor.section()).at(ledger.anchor.index()));
            }
        }
        ledger.anchor = wanted.anchor();
        if (ledger.anchor != null) {
            Cell cell = ledger.anchor.plus(placement.origin());
            if (Fit.holds(world, cell)
                    && (ledger.purpose == Ledger.Purpose.CLAIM || world.block(cell) != Block.OTHER)) {
                Overlap.share(plot, id, cell, Block.ANCHOR);
                plot.mark(placement, ledger.anchor, "");
            }
        }
    }
}

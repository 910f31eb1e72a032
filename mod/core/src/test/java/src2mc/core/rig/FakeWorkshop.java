package src2mc.core.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;

/** An engine that refuses what a real one would split or remove. */
final class FakeWorkshop implements Workshop {
    final List<FakeRig> built = new ArrayList<>();
    boolean isAwake = true;
    boolean isFull;
    int requests;
    int sweeps;

    static final class FakeRig implements Rig {
        final Cell base;
        final List<Cell> blocks;
        Pose pose;
        int holds;
        boolean isLost;
        boolean isScrapped;

        FakeRig(Cell base, List<Cell> blocks, Pose pose) {
            this.base = base;
            this.blocks = blocks;
            this.pose = pose;
        }

        @Override
        public Cell base() {
            return base;
        }

        @Override
        public void hold(Pose next) {
            assertFalse(isLost || isScrapped, "a rig that is gone is moved");
            pose = next;
            holds++;
        }

        @Override
        public boolean isLost() {
            return isLost;
        }

        @Override
        public void scrap() {
            assertFalse(isLost || isScrapped, "a rig that is gone is scrapped");
            isScrapped = true;
        }
    }

    @Override
    public boolean isAwake(Cuboid region) {
        return isAwake;
    }

    @Override
    public Optional<Rig> build(List<Cell> blocks, Pose pose) {
        requests++;
        if (isFull) {
            return Optional.empty();
        }
        assertEquals(Cell.ZERO, blocks.getFirst());
        Set<Cell> laid = new HashSet<>();
        for (Cell block : blocks) {
            assertTrue(laid.isEmpty() || touches(block, laid), block + " would split off");
            assertTrue(laid.add(block), block + " is laid twice");
        }
        built.add(new FakeRig(new Cell(20_000_000 + 2048 * built.size(), 128, 20_000_000), blocks, pose));
        return Optional.of(built.getLast());
    }

    private static boolean touches(Cell block, Set<Cell> laid) {
        return IntStream.of(-1, 1)
                .anyMatch(by -> laid.contains(block.plus(by, 0, 0))
                        || laid.contains(block.plus(0, by, 0))
                        || laid.contains(block.plus(0, 0, by)));
    }

    @Override
    public void sweep() {
        sweeps++;
    }

    long alive() {
        return built.stream().filter(rig -> !rig.isScrapped && !rig.isLost).count();
    }
}

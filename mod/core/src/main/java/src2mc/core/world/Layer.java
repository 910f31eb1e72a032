package src2mc.core.world;

import java.util.BitSet;
import java.util.List;

/** The blocks that a map wants in one section, by cell index. No cell is in two masks, and none is ever changed. */
record Layer(BitSet surfaces, BitSet carriers, BitSet water, BitSet roots) {
    static final Layer EMPTY = blank();

    static Layer blank() {
        return new Layer(new BitSet(), new BitSet(), new BitSet(), new BitSet());
    }

    List<BitSet> masks() {
        return List.of(surfaces, carriers, water, roots);
    }

    /** For filling a blank one. A block that has no mask is left out. */
    void add(int index, Block block) {
        surfaces.set(index, block == Block.SURFACE);
        carriers.set(index, block == Block.CARRIER);
        water.set(index, block == Block.WATER);
        roots.set(index, block == Block.ROOT);
    }

    Block at(int index) {
        if (surfaces.get(index)) {
            return Block.SURFACE;
        }
        if (roots.get(index)) {
            return Block.ROOT;
        }
        if (water.get(index)) {
            return Block.WATER;
        }
        return carriers.get(index) ? Block.CARRIER : Block.NONE;
    }

    /** The cells in which the two have different blocks. */
    BitSet differences(Layer other) {
        BitSet all = new BitSet();
        for (int kind = 0; kind < masks().size(); kind++) {
            BitSet changed = (BitSet) masks().get(kind).clone();
            changed.xor(other.masks().get(kind));
            all.or(changed);
        }
        return all;
    }
}

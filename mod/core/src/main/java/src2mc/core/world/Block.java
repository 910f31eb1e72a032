package src2mc.core.world;

/** What a cell of the world holds, as far as maps care. */
public enum Block {
    /** Air. */
    NONE,
    /** A block that is not ours, such as one that a player built. */
    OTHER,
    /** A replaceable block that only collides, or is climbed. */
    CARRIER,
    /** A carrier that is swum in. */
    WATER,
    /** A solid block that owns fragments. */
    SURFACE,
    /** It stands for a prop. */
    ROOT,
    /** It ties a map to its place. */
    ANCHOR;

    /** Where two maps want one cell, it gets the block that is declared later. */
    Block orWeightier(Block other) {
        return compareTo(other) < 0 ? other : this;
    }

    /** Whether a map that wants a surface in its cell has one, or shares the cell with a root or an anchor. */
    boolean isSurfaceOrWeightier() {
        return compareTo(SURFACE) >= 0;
    }

    public boolean isOurs() {
        return this != NONE && this != OTHER;
    }
}

package src2mc.core.world;

/** What a cell of the world holds, as far as maps care. */
public enum Block {
    /** Air. */
    NONE,
    /** A block that is not ours, such as one that a player built. */
    OTHER,
    /** A solid block that owns fragments. */
    SURFACE,
    /** A replaceable block that only collides, or is climbed. */
    CARRIER,
    /** A carrier that is swum in. */
    WATER,
    /** It stands for a prop. */
    ROOT,
    /** It ties a map to its place. */
    ANCHOR;

    public boolean isOurs() {
        return this != NONE && this != OTHER;
    }
}

package src2mc.render;

/** The host's own lamps, whose light is added to the map's. */
public interface BlockLight {
    BlockLight NONE = (x, y, z, levels) -> false;

    /**
     * Writes the level, 0 to 15, of each cell of a section of the world, by cell index.
     *
     * @return false, without writing, if the section is dark
     */
    boolean read(int sectionX, int sectionY, int sectionZ, byte[] levels);
}

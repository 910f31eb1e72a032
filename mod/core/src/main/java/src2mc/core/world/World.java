package src2mc.core.world;

import src2mc.core.space.Cell;

/** One dimension of the game, or the viewer's stand-in for it. Only the server's thread calls it. */
public interface World {
    int lowestY();

    /** The highest cell that can hold a block. */
    int highestY();

    /** Loads the cell's chunk if it must. */
    Block block(Cell cell);

    /** Never {@link Block#OTHER}. */
    void set(Cell cell, Block block);

    /** Gives the anchor or root in a cell its IDs. A placeholder is one whose map is not loaded, and can be seen. */
    void mark(Cell cell, Marker marker, boolean placeholder);

    /** Sends a message for {@link Index#apply} to every client here. */
    void broadcast(byte[] message);

    /** Tells the operators of something that finished or failed on its own. */
    void report(String line);
}

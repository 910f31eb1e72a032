package src2mc.core.world;

import src2mc.core.library.MapName;
import src2mc.core.space.Cell;

/**
 * What the block entity of an anchor or a root keeps.
 *
 * @param cell the block's own map-local cell
 * @param prop a root's prop ID; empty for an anchor
 * @param isPasted whether it is as a schematic has it, and the mod has not marked it since
 */
public record Marker(MapName map, Cell cell, String prop, boolean isPasted) {
    /** The ID of a root that was pasted while its map was not loaded. */
    static final String UNKNOWN_PROP = "?";

    public Marker(MapName map, Cell cell, String prop) {
        this(map, cell, prop, false);
    }
}

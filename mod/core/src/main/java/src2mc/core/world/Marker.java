package src2mc.core.world;

import src2mc.core.library.MapName;
import src2mc.core.space.Cell;

/**
 * What the block entity of an anchor or a root keeps.
 *
 * @param cell the block's own map-local cell
 * @param prop a root's prop ID; empty for an anchor
 */
public record Marker(MapName map, Cell cell, String prop) {}

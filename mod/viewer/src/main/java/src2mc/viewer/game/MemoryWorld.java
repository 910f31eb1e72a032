package src2mc.viewer.game;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.world.Block;
import src2mc.core.world.Marker;
import src2mc.core.world.World;

/** Stands in for one of Minecraft's dimensions, as tall as the game allows. */
final class MemoryWorld implements World {
    private static final int LOWEST_Y = -2032;
    private static final int HIGHEST_Y = 2031;
    private static final Block[] BLOCKS = Block.values();

    private final Map<Section, byte[]> sections = new HashMap<>();
    private final Consumer<byte[]> client;
    private final Consumer<String> log;

    MemoryWorld(Consumer<byte[]> client, Consumer<String> log) {
        this.client = client;
        this.log = log;
    }

    @Override
    public int lowestY() {
        return LOWEST_Y;
    }

    @Override
    public int highestY() {
        return HIGHEST_Y;
    }

    @Override
    public Block block(Cell cell) {
        byte[] section = sections.get(cell.section());
        return section == null ? Block.NONE : BLOCKS[section[cell.index()]];
    }

    @Override
    public void set(Cell cell, Block block) {
        sections.computeIfAbsent(cell.section(), absent -> new byte[Section.CELLS])[cell.index()] =
                (byte) block.ordinal();
    }

    @Override
    public void mark(Cell cell, Marker marker, boolean placeholder) {
        // Markers matter to blocks that are saved or pasted, and these never are.
    }

    @Override
    public void broadcast(byte[] message) {
        client.accept(message);
    }

    @Override
    public void report(String line) {
        log.accept(line);
    }
}

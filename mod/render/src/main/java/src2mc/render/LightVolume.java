package src2mc.render;

import static org.lwjgl.opengl.GL32C.GL_LINEAR;
import static org.lwjgl.opengl.GL32C.GL_R8;
import static org.lwjgl.opengl.GL32C.GL_RED;
import static org.lwjgl.opengl.GL32C.GL_REPEAT;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL32C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL32C.glDeleteTextures;
import static org.lwjgl.opengl.GL32C.glTexImage3D;
import static org.lwjgl.opengl.GL32C.glTexParameteri;
import static org.lwjgl.opengl.GL32C.glTexSubImage3D;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;
import src2mc.core.space.Section;
import src2mc.render.gl.Unit;

/**
 * The host's block light around the eye, as a texture that wraps around. Minecraft announces no change of light, so a
 * few sections are read again in each frame. No mesh depends on it.
 */
final class LightVolume implements AutoCloseable {
    private static final int SECTIONS = 8;
    private static final int SLOTS = SECTIONS * SECTIONS * SECTIONS;
    private static final int READS_IN_A_FRAME = 32;
    private static final int BRIGHTEST = 15;

    private final BlockLight source;
    private final int texture = Unit.BLOCK_LIGHT.create(GL_TEXTURE_3D, GL_LINEAR);
    private final byte[][] sent = new byte[SLOTS][Section.CELLS];
    /** The x, y and z of the section that each slot has. */
    private final int[] held = new int[3 * SLOTS];

    private final byte[] levels = new byte[Section.CELLS];
    private final ByteBuffer staged = MemoryUtil.memAlloc(Section.CELLS);
    private int next;

    LightVolume(BlockLight source) {
        this.source = source;
        int side = SECTIONS * Section.SIDE;
        ByteBuffer dark = MemoryUtil.memCalloc(side * side * side);
        glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, side, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, dark);
        MemoryUtil.memFree(dark);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_T, GL_REPEAT);
        Arrays.fill(held, Integer.MIN_VALUE);
    }

    /** The wrapped place of a coordinate of the eye. */
    static float wrapped(double coordinate) {
        int side = SECTIONS * Section.SIDE;
        return (float) (coordinate - side * Math.floor(coordinate / side));
    }

    void bind() {
        Unit.BLOCK_LIGHT.bind(GL_TEXTURE_3D, texture);
    }

    void update(Camera camera) {
        bind();
        for (int slot = 0; slot < SLOTS; slot++) {
            int x = nearest(camera.x, slot % SECTIONS);
            int y = nearest(camera.y, slot / (SECTIONS * SECTIONS));
            int z = nearest(camera.z, slot / SECTIONS % SECTIONS);
            boolean hasMoved = held[3 * slot] != x || held[3 * slot + 1] != y || held[3 * slot + 2] != z;
            if (hasMoved || Math.floorMod(slot - next, SLOTS) < READS_IN_A_FRAME) {
                read(slot, x, y, z);
            }
        }
        next = (next + READS_IN_A_FRAME) % SLOTS;
    }

    /** The section near the eye that wraps to this place. */
    private static int nearest(double eye, int place) {
        int first = (int) Math.round(eye / Section.SIDE) - SECTIONS / 2;
        return first + Math.floorMod(place - first, SECTIONS);
    }

    private void read(int slot, int x, int y, int z) {
        held[3 * slot] = x;
        held[3 * slot + 1] = y;
        held[3 * slot + 2] = z;
        if (!source.read(x, y, z, levels)) {
            Arrays.fill(levels, (byte) 0);
        }
        if (Arrays.equals(levels, sent[slot])) {
            return;
        }
        System.arraycopy(levels, 0, sent[slot], 0, levels.length);
        for (int index = 0; index < levels.length; index++) {
            staged.put(index, (byte) (levels[index] * 255 / BRIGHTEST));
        }
        // Cell indices run along x, then z, then y, and so do the texture's axes.
        int side = Section.SIDE;
        glTexSubImage3D(
                GL_TEXTURE_3D,
                0,
                slot % SECTIONS * side,
                slot / SECTIONS % SECTIONS * side,
                slot / (SECTIONS * SECTIONS) * side,
                side,
                side,
                side,
                GL_RED,
                GL_UNSIGNED_BYTE,
                staged);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        MemoryUtil.memFree(staged);
    }
}

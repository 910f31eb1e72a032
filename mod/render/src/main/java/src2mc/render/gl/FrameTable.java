package src2mc.render.gl;

import static org.lwjgl.opengl.GL32C.GL_FLOAT;
import static org.lwjgl.opengl.GL32C.GL_NEAREST;
import static org.lwjgl.opengl.GL32C.GL_RGBA;
import static org.lwjgl.opengl.GL32C.GL_RGBA32F;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL32C.glDeleteTextures;
import static org.lwjgl.opengl.GL32C.glTexImage2D;
import static org.lwjgl.opengl.GL32C.glTexSubImage2D;

import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryUtil;

/** A table that is written anew for each frame: the instances, and the records of what the logic can change. */
public final class FrameTable implements Texels, AutoCloseable {
    private static final int ROW_FLOATS = 4 * Image.TABLE_WIDTH;

    private final int texture = Unit.INSTANCES.create(GL_TEXTURE_2D, GL_NEAREST);
    private FloatBuffer floats = MemoryUtil.memAllocFloat(ROW_FLOATS);
    private int allocatedRows;

    public void clear() {
        floats.clear();
    }

    @Override
    public int position() {
        return floats.position() / 4;
    }

    @Override
    public Texels put(float x, float y, float z, float w) {
        if (!floats.hasRemaining()) {
            floats = MemoryUtil.memRealloc(floats, 2 * floats.capacity());
        }
        floats.put(x).put(y).put(z).put(w);
        return this;
    }

    public void upload() {
        bind();
        if (allocatedRows != floats.capacity() / ROW_FLOATS) {
            allocatedRows = floats.capacity() / ROW_FLOATS;
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, Image.TABLE_WIDTH, allocatedRows, 0, GL_RGBA, GL_FLOAT, 0L);
        }
        int rows = Math.ceilDiv(floats.position(), ROW_FLOATS);
        glTexSubImage2D(
                GL_TEXTURE_2D, 0, 0, 0, Image.TABLE_WIDTH, rows, GL_RGBA, GL_FLOAT, MemoryUtil.memAddress0(floats));
    }

    public void bind() {
        Unit.INSTANCES.bind(GL_TEXTURE_2D, texture);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        MemoryUtil.memFree(floats);
    }
}

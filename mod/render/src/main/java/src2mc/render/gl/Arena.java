package src2mc.render.gl;

import static org.lwjgl.opengl.GL32C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_FLOAT;
import static org.lwjgl.opengl.GL32C.GL_RGBA32F;
import static org.lwjgl.opengl.GL32C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL32C.glBindBuffer;
import static org.lwjgl.opengl.GL32C.glBindVertexArray;
import static org.lwjgl.opengl.GL32C.glBufferData;
import static org.lwjgl.opengl.GL32C.glBufferSubData;
import static org.lwjgl.opengl.GL32C.glCopyBufferSubData;
import static org.lwjgl.opengl.GL32C.glDeleteBuffers;
import static org.lwjgl.opengl.GL32C.glDeleteTextures;
import static org.lwjgl.opengl.GL32C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL32C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL32C.glGenBuffers;
import static org.lwjgl.opengl.GL32C.glGenTextures;
import static org.lwjgl.opengl.GL32C.glGenVertexArrays;
import static org.lwjgl.opengl.GL32C.glTexBuffer;
import static org.lwjgl.opengl.GL32C.glVertexAttribPointer;

/** One vertex buffer for many meshes, so that they can share a draw. A vertex is four floats. */
public final class Arena implements AutoCloseable {
    public static final int VERTEX_FLOATS = 4;

    private static final int VERTEX_BYTES = VERTEX_FLOATS * Float.BYTES;
    private static final int LEAST_VERTICES = 1 << 16;

    private final int vertexArray = glGenVertexArrays();

    /** The same vertices, for instances to fetch. */
    private final int texture = glGenTextures();

    private final Ranges ranges = new Ranges();
    private int buffer;
    private int capacity;

    /** Returns the index of the first vertex. */
    public int add(float[] vertices, Budget budget) {
        int count = vertices.length / VERTEX_FLOATS;
        int first = ranges.take(count);
        if (first + count > capacity || buffer == 0) {
            grow(Math.max(LEAST_VERTICES, (first + count) / 2 * 3 + 1));
        }
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferSubData(GL_ARRAY_BUFFER, (long) first * VERTEX_BYTES, vertices);
        budget.spend((long) count * VERTEX_BYTES);
        return first;
    }

    public void remove(int first) {
        ranges.free(first);
    }

    public void bind() {
        glBindVertexArray(vertexArray);
        Unit.CORNERS.bind(GL_TEXTURE_BUFFER, texture);
    }

    private void grow(int vertices) {
        int larger = glGenBuffers();
        glBindBuffer(GL_ARRAY_BUFFER, larger);
        glBufferData(GL_ARRAY_BUFFER, (long) vertices * VERTEX_BYTES, GL_STATIC_DRAW);
        if (buffer != 0) {
            glBindBuffer(GL_COPY_READ_BUFFER, buffer);
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, 0, (long) capacity * VERTEX_BYTES);
            glDeleteBuffers(buffer);
        }
        buffer = larger;
        capacity = vertices;
        bind();
        glVertexAttribPointer(0, VERTEX_FLOATS, GL_FLOAT, false, VERTEX_BYTES, 0);
        glEnableVertexAttribArray(0);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}

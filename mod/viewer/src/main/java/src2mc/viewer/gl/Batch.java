package src2mc.viewer.gl;

import static org.lwjgl.opengl.GL32C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_FLOAT;
import static org.lwjgl.opengl.GL32C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL32C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL32C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL32C.glAttachShader;
import static org.lwjgl.opengl.GL32C.glBindAttribLocation;
import static org.lwjgl.opengl.GL32C.glBindBuffer;
import static org.lwjgl.opengl.GL32C.glBindVertexArray;
import static org.lwjgl.opengl.GL32C.glBufferData;
import static org.lwjgl.opengl.GL32C.glCompileShader;
import static org.lwjgl.opengl.GL32C.glCreateProgram;
import static org.lwjgl.opengl.GL32C.glCreateShader;
import static org.lwjgl.opengl.GL32C.glDeleteBuffers;
import static org.lwjgl.opengl.GL32C.glDeleteProgram;
import static org.lwjgl.opengl.GL32C.glDeleteShader;
import static org.lwjgl.opengl.GL32C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL32C.glDrawArrays;
import static org.lwjgl.opengl.GL32C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL32C.glGenBuffers;
import static org.lwjgl.opengl.GL32C.glGenVertexArrays;
import static org.lwjgl.opengl.GL32C.glGetUniformLocation;
import static org.lwjgl.opengl.GL32C.glLinkProgram;
import static org.lwjgl.opengl.GL32C.glShaderSource;
import static org.lwjgl.opengl.GL32C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL32C.glUseProgram;
import static org.lwjgl.opengl.GL32C.glVertexAttribPointer;

import java.nio.FloatBuffer;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryUtil;

/** A small program, and the vertices that wait to be drawn with it. */
final class Batch implements AutoCloseable {
    record Attribute(String name, int floats) {}

    private final int program = glCreateProgram();
    private final int array = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final int vertexFloats;
    private FloatBuffer vertices = MemoryUtil.memAllocFloat(4096);

    Batch(String vertexShader, String fragmentShader, Attribute... attributes) {
        attach(GL_VERTEX_SHADER, vertexShader);
        attach(GL_FRAGMENT_SHADER, fragmentShader);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        vertexFloats = Stream.of(attributes).mapToInt(Attribute::floats).sum();
        long offset = 0;
        for (int at = 0; at < attributes.length; at++) {
            glBindAttribLocation(program, at, attributes[at].name());
            glEnableVertexAttribArray(at);
            glVertexAttribPointer(at, attributes[at].floats(), GL_FLOAT, false, vertexFloats * Float.BYTES, offset);
            offset += (long) attributes[at].floats() * Float.BYTES;
        }
        glLinkProgram(program);
    }

    void add(float value) {
        if (!vertices.hasRemaining()) {
            vertices = MemoryUtil.memRealloc(vertices, 2 * vertices.capacity());
        }
        vertices.put(value);
    }

    void setMatrix(String name, float[] columns) {
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, name), false, columns);
    }

    /** Draws what was added, and forgets it. */
    void draw(int mode) {
        if (vertices.position() > 0) {
            glUseProgram(program);
            glBindVertexArray(array);
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STREAM_DRAW);
            glDrawArrays(mode, 0, vertices.limit() / vertexFloats);
            vertices.clear();
        }
    }

    private void attach(int type, String source) {
        int shader = glCreateShader(type);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }

    @Override
    public void close() {
        glDeleteProgram(program);
        glDeleteVertexArrays(array);
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(vertices);
    }
}

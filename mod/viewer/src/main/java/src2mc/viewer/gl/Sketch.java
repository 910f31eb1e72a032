package src2mc.viewer.gl;

import static org.lwjgl.opengl.GL32C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL32C.GL_FLOAT;
import static org.lwjgl.opengl.GL32C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL32C.GL_LEQUAL;
import static org.lwjgl.opengl.GL32C.GL_LINES;
import static org.lwjgl.opengl.GL32C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL32C.GL_TRIANGLES;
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
import static org.lwjgl.opengl.GL32C.glDepthFunc;
import static org.lwjgl.opengl.GL32C.glDrawArrays;
import static org.lwjgl.opengl.GL32C.glEnable;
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
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import src2mc.render.Camera;
import src2mc.viewer.game.Box;

/** Draws plain coloured boxes and lines, among what the renderer has drawn. */
public final class Sketch implements AutoCloseable {
    private static final String VERTEX_SHADER = """
            #version 150
            uniform mat4 view;
            uniform mat4 projection;
            in vec3 position;
            in vec3 color;
            out vec3 paint;
            void main() {
                // Drawn a little towards the eye, an edge shows on the surface that it lies in.
                gl_Position = projection * view * vec4(position * 0.998, 1.0);
                paint = color;
            }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 150
            in vec3 paint;
            out vec4 pixel;
            void main() {
                pixel = vec4(paint, 1.0);
            }
            """;
    private static final int VERTEX_FLOATS = 6;
    /** Minecraft's shading of the sides that face along x, y and z. */
    private static final float[] SHADES = {0.6f, 1, 0.8f};

    private final int program = glCreateProgram();
    private final int array = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final Camera camera;
    private FloatBuffer vertices = MemoryUtil.memAllocFloat(1024 * VERTEX_FLOATS);

    /** @param camera is read anew for each drawing */
    public Sketch(Camera camera) {
        this.camera = camera;
        attach(GL_VERTEX_SHADER, VERTEX_SHADER);
        attach(GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        declare(0, "position");
        declare(1, "color");
        glLinkProgram(program);
    }

    /** Colours are 0xRRGGBB. */
    public void fill(List<Box> boxes, int color) {
        for (Box box : boxes) {
            for (int axis = 0; axis < 3; axis++) {
                int across = 1 << (axis + 1) % 3;
                int along = 1 << (axis + 2) % 3;
                for (int side : new int[] {0, 1 << axis}) {
                    for (int corner : new int[] {0, across, along, along, across, across | along}) {
                        add(box, side | corner, color, SHADES[axis]);
                    }
                }
            }
        }
        flush(GL_TRIANGLES);
    }

    public void outline(List<Box> boxes, int color) {
        for (Box box : boxes) {
            for (int corner = 0; corner < 8; corner++) {
                for (int bit = 1; bit < 8; bit <<= 1) {
                    if ((corner & bit) == 0) {
                        add(box, corner, color, 1);
                        add(box, corner | bit, color, 1);
                    }
                }
            }
        }
        flush(GL_LINES);
    }

    /** Bits 0, 1 and 2 of {@code corner} choose the greater x, y and z. Floats stay exact near the eye. */
    private void add(Box box, int corner, int color, float shade) {
        if (!vertices.hasRemaining()) {
            vertices = MemoryUtil.memRealloc(vertices, 2 * vertices.capacity());
        }
        vertices.put((float) (((corner & 1) == 0 ? box.min() : box.max()).x() - camera.x));
        vertices.put((float) (((corner & 2) == 0 ? box.min() : box.max()).y() - camera.y));
        vertices.put((float) (((corner & 4) == 0 ? box.min() : box.max()).z() - camera.z));
        for (int shift = 16; shift >= 0; shift -= 8) {
            vertices.put(shade * (color >> shift & 0xff) / 255);
        }
    }

    private void flush(int mode) {
        if (vertices.position() == 0) {
            return;
        }
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "view"), false, camera.view);
        glUniformMatrix4fv(glGetUniformLocation(program, "projection"), false, camera.projection);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STREAM_DRAW);
        glDrawArrays(mode, 0, vertices.limit() / VERTEX_FLOATS);
        vertices.clear();
    }

    private void attach(int type, String source) {
        int shader = glCreateShader(type);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }

    private void declare(int location, String name) {
        glBindAttribLocation(program, location, name);
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, 3, GL_FLOAT, false, VERTEX_FLOATS * Float.BYTES, 3L * location * Float.BYTES);
    }

    @Override
    public void close() {
        glDeleteProgram(program);
        glDeleteVertexArrays(array);
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(vertices);
    }
}

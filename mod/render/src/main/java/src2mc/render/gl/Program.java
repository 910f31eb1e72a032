package src2mc.render.gl;

import static org.lwjgl.opengl.GL32C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL32C.GL_FALSE;
import static org.lwjgl.opengl.GL32C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL32C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL32C.GL_RENDERER;
import static org.lwjgl.opengl.GL32C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL32C.glAttachShader;
import static org.lwjgl.opengl.GL32C.glBindAttribLocation;
import static org.lwjgl.opengl.GL32C.glCompileShader;
import static org.lwjgl.opengl.GL32C.glCreateProgram;
import static org.lwjgl.opengl.GL32C.glCreateShader;
import static org.lwjgl.opengl.GL32C.glDeleteProgram;
import static org.lwjgl.opengl.GL32C.glDeleteShader;
import static org.lwjgl.opengl.GL32C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL32C.glGetProgrami;
import static org.lwjgl.opengl.GL32C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL32C.glGetShaderi;
import static org.lwjgl.opengl.GL32C.glGetString;
import static org.lwjgl.opengl.GL32C.glGetUniformLocation;
import static org.lwjgl.opengl.GL32C.glLinkProgram;
import static org.lwjgl.opengl.GL32C.glShaderSource;
import static org.lwjgl.opengl.GL32C.glUniform1i;
import static org.lwjgl.opengl.GL32C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A linked pair of shaders from this module's resources. Each starts with {@code common.glsl}. */
public final class Program implements AutoCloseable {
    private final int id = glCreateProgram();
    private final Map<String, Integer> uniforms = new HashMap<>();

    /** @throws IllegalStateException with the driver's log, in which line N of file 1 is the shader's own */
    public Program(String vertex, String fragment) {
        try {
            attach(GL_VERTEX_SHADER, vertex);
            attach(GL_FRAGMENT_SHADER, fragment);
            glBindAttribLocation(id, 0, "corner");
            glLinkProgram(id);
            if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
                throw refusal(vertex + " and " + fragment, glGetProgramInfoLog(id));
            }
        } catch (RuntimeException failed) {
            close();
            throw failed;
        }
        use();
        for (Unit unit : Unit.values()) {
            glUniform1i(glGetUniformLocation(id, unit.sampler), unit.number);
        }
    }

    private void attach(int kind, String file) {
        int shader = glCreateShader(kind);
        glShaderSource(shader, source("common.glsl") + "\n#line 1 1\n" + source(file));
        glCompileShader(shader);
        glAttachShader(id, shader);
        // It lives on for as long as the program does.
        glDeleteShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refusal(file, glGetShaderInfoLog(shader));
        }
    }

    private static IllegalStateException refusal(String files, String log) {
        return new IllegalStateException(
                "src2mc::shader_refused: %s: %s says: %s; update the graphics driver, or report this"
                        .formatted(files, glGetString(GL_RENDERER), log.strip()));
    }

    private static String source(String file) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public void use() {
        glUseProgram(id);
    }

    /** A uniform's location. It allocates only the first time. */
    public int at(String name) {
        Integer known = uniforms.get(name);
        if (known == null) {
            known = glGetUniformLocation(id, name);
            uniforms.put(name, known);
        }
        return known;
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }
}

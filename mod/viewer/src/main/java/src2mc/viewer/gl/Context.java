package src2mc.viewer.gl;

import static org.lwjgl.opengl.GL32C.GL_RENDERER;
import static org.lwjgl.opengl.GL32C.glGetString;

import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;

/** An OpenGL 3.2 core context. It is current on the thread that made it, until it is closed. */
public abstract sealed class Context implements AutoCloseable permits Surfaceless, Window {
    static final int MAJOR_VERSION = 3;
    static final int MINOR_VERSION = 2;

    /** There is no context to be had. The message says why, and what to install. */
    public static final class Unavailable extends RuntimeException {
        Unavailable(String message) {
            super("src2mc::no_opengl: " + message);
        }
    }

    Context() {}

    /**
     * A context that shows nothing, to draw on a {@link Canvas}. It needs no display where there is EGL.
     *
     * @throws Unavailable if neither EGL nor a hidden window gives one
     */
    public static Context headless() {
        try {
            return Surfaceless.open();
        } catch (IllegalStateException | LinkageError noEgl) {
            try {
                return Window.hidden();
            } catch (IllegalStateException | LinkageError noWindow) {
                throw new Unavailable(
                        "there is no OpenGL 3.2 (EGL: %s; a hidden window: %s); install a graphics driver or Mesa, on Debian and Ubuntu with `apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri`"
                                .formatted(noEgl.getMessage(), noWindow.getMessage()));
            }
        }
    }

    /** The name of the graphics card, or of the software that stands in for one. */
    public String device() {
        return glGetString(GL_RENDERER);
    }

    /** Left to itself, LWJGL looks for functions in GLX, which a machine without a display may lack. */
    static void loadFunctions(FunctionProvider provider) {
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.destroy();
        GL.create(provider);
        GL.createCapabilities();
    }

    @Override
    public abstract void close();
}

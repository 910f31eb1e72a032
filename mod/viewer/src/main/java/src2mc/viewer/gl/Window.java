package src2mc.viewer.gl;

import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A window of GLFW, and its context. */
public final class Window extends Context {
    private final long handle;

    private Window(int width, int height, boolean isVisible) {
        if (Platform.get() == Platform.MACOSX) {
            // This build of GLFW hands its calls to Cocoa's thread, so Java needs no -XstartOnFirstThread.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        if (!GLFW.glfwInit()) {
            throw new IllegalStateException(lastError());
        }
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, MAJOR_VERSION);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, MINOR_VERSION);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, isVisible ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        handle = GLFW.glfwCreateWindow(width, height, "src2mc", MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            throw new IllegalStateException(lastError());
        }
        GLFW.glfwMakeContextCurrent(handle);
        loadFunctions(GLFW::glfwGetProcAddress);
    }

    /** @throws Unavailable if there is no display, or it has no OpenGL 3.2 */
    public static Window open(int width, int height) {
        try {
            Window window = new Window(width, height, true);
            GLFW.glfwSwapInterval(1);
            return window;
        } catch (IllegalStateException | LinkageError failed) {
            throw new Unavailable(
                    "no window with OpenGL 3.2 opens (%s); use a desktop with a graphics driver or Mesa, or pass --screenshot, which needs no display"
                            .formatted(failed.getMessage()));
        }
    }

    static Window hidden() {
        return new Window(1, 1, false);
    }

    /** For GLFW's own functions. */
    public long handle() {
        return handle;
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "GLFW gives no reason");
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
    }
}

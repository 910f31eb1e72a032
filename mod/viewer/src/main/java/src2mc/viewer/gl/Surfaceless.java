package src2mc.viewer.gl;

import java.nio.IntBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context of EGL with no window system behind it. */
final class Surfaceless extends Context {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final long NONE = MemoryUtil.NULL;

    private final long display;
    private final long context;

    private Surfaceless(long display, long context) {
        this.display = display;
        this.context = context;
    }

    static Surfaceless open() {
        long display = display();
        require(EGL15.eglBindAPI(EGL15.EGL_OPENGL_API), "it has no desktop OpenGL");
        long context = createContext(display);
        require(context != NONE, "it has no 3.2 core profile");
        require(EGL15.eglMakeCurrent(display, NONE, NONE, context), "it cannot draw without a surface");
        loadFunctions(name -> EGL.getFunctionProvider().getFunctionAddress(name));
        return new Surfaceless(display, context);
    }

    /** The process has one such display, which all its contexts share, so it is never terminated. */
    private static long display() {
        long function = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        require(function != NONE, "it is older than 1.5");
        // LWJGL's own bindings refuse the nulls that stand for no native display, and below for no configuration.
        long display = JNI.callPPP(PLATFORM_SURFACELESS_MESA, NONE, NONE, function);
        require(
                display != NONE && EGL15.eglInitialize(display, new int[1], new int[1]),
                "it has no surfaceless platform");
        return display;
    }

    private static long createContext(long display) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer attributes = stack.ints(
                    EGL15.EGL_CONTEXT_MAJOR_VERSION,
                    MAJOR_VERSION,
                    EGL15.EGL_CONTEXT_MINOR_VERSION,
                    MINOR_VERSION,
                    EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                    EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                    EGL15.EGL_NONE);
            return JNI.callPPPPP(
                    display, NONE, NONE, MemoryUtil.memAddress(attributes), EGL.getCapabilities().eglCreateContext);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        EGL15.eglMakeCurrent(display, NONE, NONE, NONE);
        EGL15.eglDestroyContext(display, context);
    }
}

package src2mc.viewer.gl;

import static org.lwjgl.opengl.GL32C.GL_BGRA;
import static org.lwjgl.opengl.GL32C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL32C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL32C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL32C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL32C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL32C.GL_NEAREST;
import static org.lwjgl.opengl.GL32C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL32C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL32C.GL_RGBA8;
import static org.lwjgl.opengl.GL32C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL32C.glBindFramebuffer;
import static org.lwjgl.opengl.GL32C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL32C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL32C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL32C.glClear;
import static org.lwjgl.opengl.GL32C.glClearColor;
import static org.lwjgl.opengl.GL32C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL32C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL32C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL32C.glGenFramebuffers;
import static org.lwjgl.opengl.GL32C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL32C.glReadPixels;
import static org.lwjgl.opengl.GL32C.glRenderbufferStorage;
import static org.lwjgl.opengl.GL32C.glViewport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A framebuffer object with RGBA8 and depth, like the one that Minecraft draws its world into. */
public final class Canvas implements AutoCloseable {
    private final int width;
    private final int height;
    private final int framebuffer;
    private final int color;
    private final int depth;

    /**
     * It starts bound and clear.
     *
     * @throws Context.Unavailable if the driver cannot make one so large
     */
    public Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        framebuffer = glGenFramebuffers();
        bind();
        color = attach(GL_RGBA8, GL_COLOR_ATTACHMENT0);
        depth = attach(GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new Context.Unavailable(
                    "the driver cannot draw %dx%d pixels; choose a smaller size".formatted(width, height));
        }
        clear();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Makes it what is drawn into and read from, with a viewport over all of it. */
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, width, height);
    }

    /** Binds it, and makes every pixel transparent black and infinitely far. */
    public void clear() {
        bind();
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    /** Binds it, and returns its pixels as 0xAARRGGBB, by rows from the top. */
    public int[] pixels() {
        bind();
        int[] upward = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, upward);
        int[] pixels = new int[upward.length];
        for (int row = 0; row < height; row++) {
            System.arraycopy(upward, (height - 1 - row) * width, pixels, row * width, width);
        }
        return pixels;
    }

    /** Where nothing was drawn, the file is transparent. */
    public void writePng(Path file) throws IOException {
        Files.write(file, PngWriter.encode(width, height, pixels()));
    }

    /** Copies it to the window's own framebuffer. */
    public void present() {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    private int attach(int format, int attachment) {
        int buffer = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        return buffer;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(color);
        glDeleteRenderbuffers(depth);
    }
}

package src2mc.core.screen;

import java.util.Optional;

/** What a {@link Hud} draws on. Places are pixels from the top left, and colours are sRGB, as {@code 0xAARRGGBB}. */
public interface Easel {
    /** @param height of a line, in pixels */
    record Type(int height, boolean isBold, boolean isItalic) {}

    int width();

    int height();

    /** From one character's left edge to the next one's. */
    int advance(int codePoint, Type type);

    /** Draws a character, whose line's top is at {@code y}. */
    void write(int codePoint, int x, int y, Type type, int color);

    /** Blends a colour over a rectangle. */
    void fill(int x, int y, int width, int height, int color);

    /** Multiplies the whole screen by an opaque colour. */
    void multiply(int color);

    /** The player's key for one of Source's commands, such as {@code +use}, if there is one. */
    Optional<String> key(String command);
}

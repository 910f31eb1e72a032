package src2mc.viewer.gl;

import static org.lwjgl.opengl.GL32C.GL_BLEND;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL32C.GL_ONE;
import static org.lwjgl.opengl.GL32C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL32C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL32C.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL32C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL32C.GL_ZERO;
import static org.lwjgl.opengl.GL32C.glBlendFunc;
import static org.lwjgl.opengl.GL32C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL32C.glDisable;
import static org.lwjgl.opengl.GL32C.glEnable;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import src2mc.core.screen.Easel;

/** Draws flat rectangles and text over a finished picture. */
public final class Pane implements Easel, AutoCloseable {
    private static final String VERTEX_SHADER = """
            #version 150
            in vec2 position;
            in vec4 color;
            out vec4 paint;
            void main() {
                gl_Position = vec4(position, 0.0, 1.0);
                paint = color;
            }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 150
            in vec4 paint;
            out vec4 pixel;
            void main() {
                pixel = paint;
            }
            """;
    /** A line has a row of dots to spare above its letters and below them. */
    private static final int ROWS_IN_A_LINE = DotFont.ROWS + 2;

    private static final int SHADOW = 0xff000000;
    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

    private final DotFont font = new DotFont();
    private final Batch batch = new Batch(
            VERTEX_SHADER, FRAGMENT_SHADER, new Batch.Attribute("position", 2), new Batch.Attribute("color", 4));
    private final Map<String, String> keys;
    private int width;
    private int height;

    /** @param keys by Source's commands */
    public Pane(Map<String, String> keys) {
        this.keys = keys;
    }

    /** Lets a painter draw on a canvas. */
    public void paint(Canvas canvas, Consumer<Easel> painter) {
        canvas.bind();
        width = canvas.width();
        height = canvas.height();
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        painter.accept(this);
        blend();
        glDisable(GL_BLEND);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int advance(int codePoint, Type type) {
        return (font.glyph(codePoint).getFirst().length() + 1) * dot(type) + weight(type);
    }

    @Override
    public void write(int codePoint, int x, int y, Type type, int color) {
        List<String> glyph = font.glyph(codePoint);
        int top = y + (type.height() - DotFont.ROWS * dot(type)) / 2;
        stamp(glyph, x + 1, top + 1, type, color & SHADOW);
        stamp(glyph, x, top, type, color);
    }

    private void stamp(List<String> glyph, int x, int y, Type type, int color) {
        int dot = dot(type);
        for (int row = 0; row < DotFont.ROWS; row++) {
            int slant = type.isItalic() ? (DotFont.ROWS - 1 - 2 * row) * dot / 6 : 0;
            String dots = glyph.get(row) + '.';
            for (int from = dots.indexOf(DotFont.INK); from >= 0; ) {
                int to = dots.indexOf('.', from);
                fill(x + slant + from * dot, y + row * dot, (to - from) * dot + weight(type), dot, color);
                from = dots.indexOf(DotFont.INK, to);
            }
        }
    }

    @Override
    public void fill(int x, int y, int wide, int high, int color) {
        for (int corner : CORNERS) {
            batch.add(2f * (x + (corner & 1) * wide) / width - 1);
            batch.add(1 - 2f * (y + (corner >> 1) * high) / height);
            int rgba = Integer.rotateLeft(color, Byte.SIZE);
            for (int shift = 24; shift >= 0; shift -= Byte.SIZE) {
                batch.add((rgba >> shift & 0xff) / 255f);
            }
        }
    }

    @Override
    public void multiply(int color) {
        blend();
        fill(0, 0, width, height, color);
        glBlendFunc(GL_ZERO, GL_SRC_COLOR);
        batch.draw(GL_TRIANGLES);
    }

    @Override
    public Optional<String> key(String command) {
        return Optional.ofNullable(keys.get(command));
    }

    private void blend() {
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        batch.draw(GL_TRIANGLES);
    }

    private static int dot(Type type) {
        return Math.max(1, type.height() / ROWS_IN_A_LINE);
    }

    private static int weight(Type type) {
        return type.isBold() ? (dot(type) + 1) / 2 : 0;
    }

    @Override
    public void close() {
        batch.close();
    }
}

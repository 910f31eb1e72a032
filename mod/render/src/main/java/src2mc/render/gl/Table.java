package src2mc.render.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import src2mc.core.bundle.Png;

/** Texels that are written once, and become an image. */
public final class Table implements Texels {
    private static final int TEXEL_BYTES = 4 * Float.BYTES;
    private static final int ROW_BYTES = Image.TABLE_WIDTH * TEXEL_BYTES;
    private static final int ROWS_IN_PART = 8;
    private static final int PART_TEXELS = ROWS_IN_PART * Image.TABLE_WIDTH;
    /** Indices are themselves stored as floats, which are exact up to here. */
    private static final int MOST_TEXELS = 1 << 24;

    private final List<ByteBuffer> parts = new ArrayList<>();
    private int position;

    @Override
    public int position() {
        return position;
    }

    public Table seek(int texel) {
        position = texel;
        return this;
    }

    @Override
    public Table put(float x, float y, float z, float w) {
        if (position >= MOST_TEXELS) {
            throw new IllegalStateException("it has more geometry than the renderer can address");
        }
        while (parts.size() <= position / PART_TEXELS) {
            parts.add(ByteBuffer.allocate(ROWS_IN_PART * ROW_BYTES).order(ByteOrder.nativeOrder()));
        }
        int at = position % PART_TEXELS * TEXEL_BYTES;
        parts.get(position++ / PART_TEXELS)
                .putFloat(at, x)
                .putFloat(at + 4, y)
                .putFloat(at + 8, z)
                .putFloat(at + 12, w);
        return this;
    }

    public Image finish(Unit unit) {
        return new Image(
                Image.Kind.TABLE,
                unit,
                parts.stream()
                        .map(part -> new Png(Image.TABLE_WIDTH, ROWS_IN_PART, part.array()))
                        .toList());
    }
}

package src2mc.render.gl;

/** Takes texels of four floats, one after another, for shaders to fetch by index. */
public interface Texels {
    /** The index of the next. */
    int position();

    Texels put(float x, float y, float z, float w);

    default Texels put(float[] xyz, float w) {
        return put(xyz[0], xyz[1], xyz[2], w);
    }

    /** Four floats from an offset on. */
    default Texels putFour(float[] values, int from) {
        return put(values[from], values[from + 1], values[from + 2], values[from + 3]);
    }

    /** Three rows. */
    default Texels putMatrix(float[] matrix) {
        return putFour(matrix, 0).putFour(matrix, 4).putFour(matrix, 8);
    }
}

package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Section;

/**
 * {@code faces.bin}.
 *
 * @param patchFaces for each section of fragments, each patch's index in {@code faces}
 */
public record Faces(List<Face> faces, Map<Section, int[]> patchFaces) {
    /** {@code model} is 0 for the world, and N for the entity whose model is {@code *N}. */
    public record Face(int sourceFace, int material, int model, boolean terrain) {}

    static Faces decode(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2FA");
        List<Face> faces = wire.list(13, row -> new Face(row.i32(), row.i32(), row.i32(), row.flag()));
        Map<Section, int[]> patchFaces = wire.sections(row -> row.indices(row.count(1), faces.size(), "face"));
        return wire.finish(new Faces(faces, patchFaces));
    }
}

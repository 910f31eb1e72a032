package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import src2mc.core.bundle.Blob;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Section;

/** {@code mover_shapes.bin}: each mover's own small map, in map-local cells, where it was compiled. */
public record MoverShapes(List<Body> bodies) {
    /** Fragments, with each patch's index among the map's faces, and a hash of the fragments' bytes. */
    public record Drawn(Fragments fragments, int[] patchFaces, long hash) {}

    public record Body(
            Map<Section, Drawn> drawn,
            Map<Section, Cells> cells,
            Map<Section, Shapes> collision,
            Map<Section, Volumes> volumes) {}

    static MoverShapes decode(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2MV");
        return wire.finish(new MoverShapes(wire.list(16, MoverShapes::body)));
    }

    private static Body body(Wire wire) {
        return new Body(
                wire.sections(MoverShapes::drawn),
                wire.sections(row -> raw(row, Cells::decode)),
                wire.sections(row -> raw(row, Shapes::decode)),
                wire.sections(Volumes::decode));
    }

    private static Drawn drawn(Wire wire) {
        ByteBuffer bytes = wire.slice(wire.i32());
        Wire section = new Wire(bytes);
        Fragments fragments = section.finish(Fragments.decode(section));
        return new Drawn(fragments, wire.deltas(fragments.patchCount()), Blob.shortHash(bytes));
    }

    private static <T> T raw(Wire wire, Function<Wire, T> decoder) {
        Wire section = new Wire(wire.slice(wire.i32()));
        return section.finish(decoder.apply(section));
    }
}

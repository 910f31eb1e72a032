package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Cell;

/** {@code prop_roots.bin}: the ID of the prop that each root block stands for. */
public record PropRoots(Map<Cell, String> ids) {
    static PropRoots decode(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2PR");
        Map<Cell, String> ids = new HashMap<>();
        for (Map.Entry<String, Cell> root : wire.shortList(row -> Map.entry(row.text(), row.cell()))) {
            Fault.CORRUPT_TABLE.unless(ids.put(root.getValue(), root.getKey()) == null, "two props share a root");
        }
        return wire.finish(new PropRoots(Collections.unmodifiableMap(ids)));
    }
}

package src2mc.core.world;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/**
 * A world's placements as they are saved. {@code docs/mod.md} has the layout, which every later version must read.
 *
 * @param nextId IDs are never used twice
 */
record Saved(int nextId, Index index, Map<Integer, Ledger> ledgers) {
    private static final int VERSION = 1;

    byte[] encode() {
        return Streams.bytes(out -> {
            out.writeInt(VERSION);
            out.writeInt(nextId);
            out.writeInt(index.placements().size());
            for (Placement placement : index.placements()) {
                write(out, placement);
                write(out, ledgers.get(placement.id()));
            }
        });
    }

    static Saved decode(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        int version = in.readInt();
        if (version != VERSION) {
            throw new IOException("they have version " + version + ", from a later src2mc");
        }
        int nextId = in.readInt();
        List<Placement> placements = new ArrayList<>();
        Map<Integer, Ledger> ledgers = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            placements.add(placement(in));
            ledgers.put(placements.getLast().id(), ledger(in));
        }
        return new Saved(nextId, new Index(placements), ledgers);
    }

    private static void write(DataOutputStream out, Placement placement) throws IOException {
        out.writeInt(placement.id());
        out.writeUTF(placement.map().campaign());
        out.writeUTF(placement.map().map());
        Streams.write(out, placement.origin());
        out.writeInt(placement.broken().size());
        for (Map.Entry<Section, BitSet> broken : new TreeMap<>(placement.broken()).entrySet()) {
            Streams.write(out, broken.getKey().origin());
            Streams.write(out, broken.getValue());
        }
        out.writeInt(placement.removedProps().size());
        for (String prop : new TreeSet<>(placement.removedProps())) {
            out.writeUTF(prop);
        }
    }

    private static Placement placement(DataInputStream in) throws IOException {
        int id = in.readInt();
        MapName map = new MapName(in.readUTF(), in.readUTF());
        Cell origin = Streams.cell(in);
        Map<Section, BitSet> broken = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            broken.put(Streams.cell(in).section(), Streams.mask(in));
        }
        Set<String> removed = new HashSet<>();
        for (int left = in.readInt(); left > 0; left--) {
            removed.add(in.readUTF());
        }
        return new Placement(id, map, origin, broken, removed);
    }

    private static void write(DataOutputStream out, Ledger ledger) throws IOException {
        out.writeByte(ledger.purpose.ordinal());
        out.writeBoolean(ledger.anchor != null);
        Streams.write(out, Objects.requireNonNullElse(ledger.anchor, Cell.ZERO));
        out.writeInt(ledger.layers.size());
        for (Map.Entry<Section, Layer> layer : new TreeMap<>(ledger.layers).entrySet()) {
            Streams.write(out, layer.getKey().origin());
            for (BitSet mask : layer.getValue().masks()) {
                Streams.write(out, mask);
            }
        }
        out.writeInt(ledger.roots.size());
        for (Map.Entry<Cell, String> root : ledger.roots.entrySet()) {
            Streams.write(out, root.getKey());
            out.writeUTF(root.getValue());
        }
    }

    private static Ledger ledger(DataInputStream in) throws IOException {
        int purpose = in.readUnsignedByte();
        if (purpose >= Ledger.Purpose.values().length) {
            throw new IOException("they are damaged");
        }
        Ledger ledger = new Ledger(Ledger.Purpose.values()[purpose]);
        boolean hasAnchor = in.readBoolean();
        Cell anchor = Streams.cell(in);
        ledger.anchor = hasAnchor ? anchor : null;
        for (int left = in.readInt(); left > 0; left--) {
            Section section = Streams.cell(in).section();
            ledger.layers.put(
                    section, new Layer(Streams.mask(in), Streams.mask(in), Streams.mask(in), Streams.mask(in)));
        }
        for (int left = in.readInt(); left > 0; left--) {
            ledger.roots.put(Streams.cell(in), in.readUTF());
        }
        return ledger;
    }
}

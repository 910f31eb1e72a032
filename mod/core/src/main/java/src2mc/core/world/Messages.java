package src2mc.core.world;

import java.util.BitSet;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** The changes of an {@link Index}, as bytes. Each is small, whatever the size of the map. */
final class Messages {
    static final int VERSION = 1;
    static final int CLEAR = 0;
    static final int PUT = 1;
    static final int DROP = 2;
    static final int BROKEN = 3;
    static final int PROP = 4;
    static final int CUBES = 5;

    private Messages() {}

    static byte[] clear() {
        return message(CLEAR, 0, out -> {});
    }

    static byte[] put(int id, MapName map, Cell origin) {
        return message(PUT, id, out -> {
            out.writeUTF(map.campaign());
            out.writeUTF(map.map());
            Streams.write(out, origin);
        });
    }

    static byte[] drop(int id) {
        return message(DROP, id, out -> {});
    }

    static byte[] broken(int id, Section section, BitSet mask) {
        return message(BROKEN, id, out -> {
            Streams.write(out, section.origin());
            Streams.write(out, mask);
        });
    }

    static byte[] prop(int id, String prop, boolean removed) {
        return message(PROP, id, out -> {
            out.writeUTF(prop);
            out.writeBoolean(removed);
        });
    }

    static byte[] cubes(boolean areFull) {
        return message(CUBES, 0, out -> out.writeBoolean(areFull));
    }

    private static byte[] message(int kind, int id, Streams.Writing body) {
        return Streams.bytes(out -> {
            out.writeByte(VERSION);
            out.writeByte(kind);
            out.writeInt(id);
            body.write(out);
        });
    }
}

package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Section;

/** The liquid and the ladders of one section, as runs of cells. */
public final class Volumes {
    /** Where each run ends. */
    private final int[] ends;

    private final byte[] heights;
    private final BitSet slime = new BitSet();
    private final BitSet ladders = new BitSet();

    /** {@code volumes.bin}. */
    public record Table(Map<Section, Volumes> sections) {
        static Table decode(ByteBuffer bytes) {
            Wire wire = Wire.table(bytes, "S2VO");
            return wire.finish(new Table(wire.sections(Volumes::decode)));
        }
    }

    private Volumes(int runs) {
        ends = new int[runs];
        heights = new byte[runs];
    }

    static Volumes decode(Wire wire) {
        Volumes volumes = new Volumes(wire.count(4));
        int end = 0;
        for (int run = 0; run < volumes.ends.length; run++) {
            end += 1 + Wire.index(wire.varint() - 1, Section.CELLS - end, "cell");
            volumes.ends[run] = end;
            volumes.slime.set(run, Wire.index(wire.u8(), 3, "liquid") == 2);
            volumes.heights[run] = (byte) Wire.index(wire.u8(), 17, "height");
            volumes.ladders.set(run, wire.flag());
        }
        Fault.CORRUPT_TABLE.unless(end == Section.CELLS, "its runs do not fill a section");
        return volumes;
    }

    /** The sixteenths of a cell, from its floor, that liquid fills. */
    public int liquidHeight(int index) {
        return heights[run(index)];
    }

    public boolean isSlime(int index) {
        return slime.get(run(index));
    }

    public boolean isLadder(int index) {
        return ladders.get(run(index));
    }

    /** Sets the bits of the cells that hold liquid, and of those that hold a ladder. */
    public void mark(BitSet wet, BitSet climbed) {
        for (int run = 0; run < ends.length; run++) {
            int start = run == 0 ? 0 : ends[run - 1];
            if (heights[run] > 0) {
                wet.set(start, ends[run]);
            }
            if (ladders.get(run)) {
                climbed.set(start, ends[run]);
            }
        }
    }

    private int run(int index) {
        int at = Arrays.binarySearch(ends, index);
        return at < 0 ? -1 - at : at + 1;
    }
}

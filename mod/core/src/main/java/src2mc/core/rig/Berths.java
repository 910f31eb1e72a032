package src2mc.core.rig;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import src2mc.core.space.Cell;
import src2mc.core.world.Refusal;

/** Whose shapes the rigs of one world have. A rig that is not listed collides as nothing. The server tells clients. */
public record Berths(List<Berth> berths) {
    public static final Berths NONE = new Berths(List.of());

    private static final int BERTH_BYTES = 5 * Integer.BYTES;

    /** @param shift from a cell of the owner's to the block that stands for it */
    public record Berth(Load.Owner owner, Cell shift) {}

    public Berths {
        berths = List.copyOf(berths);
    }

    public byte[] encode() {
        ByteBuffer bytes = ByteBuffer.allocate(berths.size() * BERTH_BYTES);
        for (Berth berth : berths) {
            bytes.putInt(berth.owner.placement()).putInt(berth.owner.entity());
            bytes.putInt(berth.shift.x()).putInt(berth.shift.y()).putInt(berth.shift.z());
        }
        return bytes.array();
    }

    public static Berths decode(byte[] message) throws Refusal {
        if (message.length % BERTH_BYTES != 0 || message.length / BERTH_BYTES > Rigging.MOST_RIGS) {
            throw new Refusal(
                    "bad_message", "a list of movers cannot be read; use one version of the mod on both sides");
        }
        List<Berth> berths = new ArrayList<>();
        for (ByteBuffer in = ByteBuffer.wrap(message); in.hasRemaining(); ) {
            berths.add(new Berth(
                    new Load.Owner(in.getInt(), in.getInt()), new Cell(in.getInt(), in.getInt(), in.getInt())));
        }
        return new Berths(berths);
    }
}

package src2mc.core.world;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import src2mc.core.library.MapName;

/**
 * The placements of one world. The server's changes by the same messages that it sends to its clients.
 *
 * @param fullCubes whether blocks collide as whole cubes, for comparison; it is not saved
 */
public record Index(List<Placement> placements, boolean fullCubes) {
    public static final Index EMPTY = new Index(List.of());

    public Index {
        placements = List.copyOf(placements);
    }

    public Index(List<Placement> placements) {
        this(placements, false);
    }

    public Optional<Placement> find(int id) {
        return placements.stream().filter(placement -> placement.id() == id).findFirst();
    }

    /** The messages that turn any index into this one, for a player who arrives. */
    public List<byte[]> snapshot() {
        List<byte[]> messages = new ArrayList<>(List.of(Messages.clear(), Messages.cubes(fullCubes)));
        for (Placement placement : placements) {
            int id = placement.id();
            messages.add(Messages.put(id, placement.map(), placement.origin()));
            placement.broken().forEach((section, mask) -> messages.add(Messages.broken(id, section, mask)));
            placement.removedProps().forEach(prop -> messages.add(Messages.prop(id, prop, true)));
        }
        return messages;
    }

    /**
     * The index after one message.
     *
     * @throws IllegalArgumentException if it is malformed, or from a server with another version of the mod
     */
    public Index apply(byte[] message) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(message))) {
            if (in.readUnsignedByte() != Messages.VERSION) {
                throw new IOException("the server has another version of src2mc");
            }
            int kind = in.readUnsignedByte();
            int id = in.readInt();
            return switch (kind) {
                case Messages.CLEAR -> EMPTY;
                case Messages.DROP -> without(id);
                case Messages.PUT -> with(new Placement(id, new MapName(in.readUTF(), in.readUTF()), Streams.cell(in)));
                case Messages.BROKEN ->
                    with(known(id).withBroken(Streams.cell(in).section(), Streams.mask(in)));
                case Messages.PROP -> with(known(id).withProp(in.readUTF(), in.readBoolean()));
                case Messages.CUBES -> new Index(placements, in.readBoolean());
                default -> throw new IOException("its kind is unknown");
            };
        } catch (IOException malformed) {
            throw new IllegalArgumentException("src2mc::bad_message: " + malformed, malformed);
        }
    }

    private Placement known(int id) throws IOException {
        return find(id).orElseThrow(() -> new IOException("it is about an unknown placement"));
    }

    private Index without(int id) {
        return new Index(
                placements.stream().filter(placement -> placement.id() != id).toList(), fullCubes);
    }

    private Index with(Placement placement) {
        Stream<Placement> all = Stream.concat(without(placement.id()).placements.stream(), Stream.of(placement));
        return new Index(all.sorted(Comparator.comparingInt(Placement::id)).toList(), fullCubes);
    }
}

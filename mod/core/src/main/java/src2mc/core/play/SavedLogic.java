package src2mc.core.play;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import src2mc.core.library.MapName;
import src2mc.core.logic.Snapshot;
import src2mc.core.logic.rules.Globals;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

/**
 * All of a world's logic as it is saved: a version, and then this record as compressed JSON.
 *
 * @param starts how often a map has been started, which seeds the next
 */
record SavedLogic(long starts, Globals globals, List<Kept> maps) {
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 64 << 20;
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    /** @param entities the hash of the {@code entities.json} that it ran */
    record Kept(int placement, MapName map, String entities, JsonObject logic) {
        Kept {
            Stream.of(map, entities, logic).forEach(Objects::requireNonNull);
        }

        static Kept of(Showing showing) {
            Scenery.Placed placed = showing.placed();
            return new Kept(
                    showing.id(),
                    placed.placement().map(),
                    Showing.entitiesHash(placed.map()),
                    Snapshot.of(showing.logic()));
        }

        boolean fits(Scenery.Placed placed) {
            return map.equals(placed.placement().map()) && entities.equals(Showing.entitiesHash(placed.map()));
        }
    }

    SavedLogic {
        Objects.requireNonNull(globals);
        maps = List.copyOf(maps);
    }

    byte[] encode() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(VERSION).array());
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(GSON.toJson(this).getBytes(StandardCharsets.UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    static SavedLogic decode(byte[] bytes) throws Refusal {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            int version = in.readInt();
            if (version != VERSION) {
                throw new Refusal(
                        "bad_save",
                        "the saved logic is of version " + version + ", and this mod reads " + VERSION
                                + "; update the mod to resume it");
            }
            try (InputStream json = new GZIPInputStream(in)) {
                String text = new String(json.readNBytes(MOST_BYTES), StandardCharsets.UTF_8);
                return Objects.requireNonNull(GSON.fromJson(text, SavedLogic.class));
            }
        } catch (IOException | RuntimeException damaged) {
            throw new Refusal("bad_save", "the saved logic is damaged; restore its file from a backup to resume it");
        }
    }
}

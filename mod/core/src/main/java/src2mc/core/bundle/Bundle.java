package src2mc.core.bundle;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A campaign's entries, each verified against the manifest. It is immutable, and does not hold its file. */
public final class Bundle {
    private final String fingerprint;
    private final Map<String, Blob> blobs;
    private final Campaign campaign;

    private record Campaign(String name, List<String> maps) {
        Campaign {
            maps = List.copyOf(maps);
            boolean areShort = name.length() <= Wire.LONGEST_NAME
                    && maps.stream().allMatch(map -> map.length() <= Wire.LONGEST_NAME);
            Fault.LIMIT_EXCEEDED.unless(areShort, "a name is too long");
            Fault.UNSAFE_PATH.unless(maps.stream().allMatch(Manifest::isSafe), "a map's name leaves its folder");
        }
    }

    private Bundle(String fingerprint, Map<String, Blob> blobs) {
        this.fingerprint = fingerprint;
        this.blobs = blobs;
        this.campaign = blob("campaign.json").as(Campaign.class, Json.table(Campaign.class));
    }

    /** Reads and verifies all of a file. */
    public static Bundle open(Path path) {
        return BundleException.blaming(null, () -> read(path, Map.of()));
    }

    /** Reads a later build of this bundle, but only the entries whose hashes have changed. */
    public Bundle reopen(Path path) {
        return BundleException.blaming(null, () -> read(path, blobs));
    }

    private static Bundle read(Path path, Map<String, Blob> known) {
        try (FileChannel file = FileChannel.open(path)) {
            Map<String, ZipDirectory.Item> items = ZipDirectory.read(file);
            Fault.NOT_A_BUNDLE.unless(items.containsKey(Manifest.PATH), "the ZIP has no " + Manifest.PATH);
            Spool.Wanted index = new Spool.Wanted(items.remove(Manifest.PATH), null, null);
            Manifest manifest = Spool.copy(file, List.of(index)).getFirst().read(Manifest::decode);

            Map<String, Blob> blobs = new HashMap<>();
            List<Spool.Wanted> changed = new ArrayList<>();
            for (Manifest.Listed listed : manifest.entries()) {
                ZipDirectory.Item item = take(items, listed);
                Blob before = known.get(listed.path());
                if (before != null && before.has(listed.sha256())) {
                    blobs.put(listed.path(), before);
                } else {
                    changed.add(new Spool.Wanted(item, String.valueOf(listed.sha256()), listed.packedSha256()));
                }
            }
            Fault.BAD_REFERENCE.unless(items.isEmpty(), "the ZIP has entries that the manifest lacks");
            Spool.copy(file, changed).forEach(blob -> blobs.put(blob.path(), blob));
            return new Bundle(manifest.fingerprint(), blobs);
        } catch (IOException failed) {
            throw Fault.READ_FAILED.because(failed.toString());
        }
    }

    private static ZipDirectory.Item take(Map<String, ZipDirectory.Item> items, Manifest.Listed listed) {
        ZipDirectory.Item item = items.remove(listed.path());
        if (item == null) {
            throw new BundleException(Fault.BAD_REFERENCE, listed.path(), "it is not in the ZIP, or is listed twice");
        }
        if (item.size() != listed.size()) {
            throw new BundleException(Fault.HASH_MISMATCH, listed.path(), "its size is not the one in the manifest");
        }
        return item;
    }

    public String fingerprint() {
        return fingerprint;
    }

    public String campaign() {
        return campaign.name;
    }

    /** The maps' names, in the campaign's order. */
    public List<String> maps() {
        return campaign.maps;
    }

    /** The entry that some table names. */
    public Blob blob(String path) {
        Blob blob = blobs.get(path);
        if (blob == null) {
            throw Fault.BAD_REFERENCE.because(path + " is named, but is not in the bundle");
        }
        return blob;
    }

    public Collection<Blob> blobs() {
        return Collections.unmodifiableCollection(blobs.values());
    }
}

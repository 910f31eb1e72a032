package src2mc.core.bundle;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** {@code manifest.json}: every other entry's size and hash. */
record Manifest(String fingerprint, List<Listed> entries) {
    static final String PATH = "manifest.json";

    record Listed(String path, long size, String sha256, String packedSha256) {}

    static Manifest decode(ByteBuffer bytes) {
        Manifest manifest = Json.parseVersioned(bytes, "format_version", Manifest.class);
        StringBuilder lines = new StringBuilder();
        for (Listed entry : manifest.entries) {
            Fault.UNSAFE_PATH.unless(isSafe(entry.path), "an entry's name leaves its folder");
            lines.append(entry.sha256)
                    .append(' ')
                    .append(entry.size)
                    .append(' ')
                    .append(entry.path)
                    .append('\n');
        }
        String found = Blob.hex(StandardCharsets.UTF_8.encode(lines.toString()));
        Fault.HASH_MISMATCH.unless(found.equals(manifest.fingerprint), "the fingerprint does not match the entries");
        return manifest;
    }

    static boolean isSafe(String path) {
        for (String part : path.split("/", -1)) {
            if (part.isEmpty() || part.equals(".") || part.equals("..")) {
                return false;
            }
        }
        return path.chars().noneMatch(letter -> letter < ' ' || letter == '\\' || letter == 0x7f);
    }
}

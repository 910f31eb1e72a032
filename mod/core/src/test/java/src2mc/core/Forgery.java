package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A copy of a bundle, edited and written with the JDK's own ZIP code. */
public final class Forgery {
    private final Map<String, byte[]> entries = new TreeMap<>();

    public Forgery(Path bundle) throws IOException {
        try (ZipFile zip = new ZipFile(bundle.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
    }

    public Map<String, byte[]> entries() {
        return entries;
    }

    public Forgery put(String path, byte[] bytes) {
        entries.put(path, bytes);
        return this;
    }

    /** Replaces the first match of a pattern in a text entry. There must be one. */
    public Forgery replace(String path, String pattern, String replacement) {
        String before = new String(entries.get(path), StandardCharsets.UTF_8);
        String after = before.replaceFirst(pattern, replacement);
        assertNotEquals(before, after, pattern);
        return put(path, after.getBytes(StandardCharsets.UTF_8));
    }

    /** Gives one map all the tables of another, as a recompile that changed everything would. */
    public Forgery rebuildAs(String map, String other) {
        entries.keySet().removeIf(path -> path.startsWith("maps/" + map + "/"));
        new TreeMap<>(entries).forEach((path, bytes) -> {
            if (path.startsWith("maps/" + other + "/")) {
                byte[] renamed = new String(bytes, StandardCharsets.UTF_8)
                        .replace(other, map)
                        .getBytes(StandardCharsets.UTF_8);
                put(path.replace(other, map), path.endsWith("/map.json") ? renamed : bytes);
            }
        });
        return this;
    }

    /** Makes the manifest true again. */
    public Forgery signed() {
        entries.remove("manifest.json");
        JsonArray listed = new JsonArray();
        StringBuilder lines = new StringBuilder();
        entries.forEach((path, bytes) -> {
            listed.add(new Gson().toJsonTree(Map.of("path", path, "size", bytes.length, "sha256", sha256(bytes))));
            lines.append(sha256(bytes))
                    .append(' ')
                    .append(bytes.length)
                    .append(' ')
                    .append(path)
                    .append('\n');
        });
        String fingerprint = sha256(lines.toString().getBytes(StandardCharsets.UTF_8));
        String manifest = "{\"format_version\":1,\"fingerprint\":\"" + fingerprint + "\",\"entries\":" + listed + "}";
        return put("manifest.json", manifest.getBytes(StandardCharsets.UTF_8));
    }

    /** Replaces the file in one step, as the compiler does. */
    public Path write(Path file) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.setLevel(entry.getKey().endsWith(".png") ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The hash of a table's bytes as {@link #write} packs them. */
    static String packedSha256(byte[] table) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        deflater.setInput(table);
        deflater.finish();
        byte[] packed = new byte[table.length + 64];
        int length = deflater.deflate(packed);
        deflater.end();
        return sha256(Arrays.copyOf(packed, length));
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}

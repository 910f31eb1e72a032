package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.bundle.Blob;
import src2mc.core.bundle.Bundle;
import src2mc.core.bundle.BundleException;
import src2mc.core.bundle.Fault;
import src2mc.core.table.Census;
import src2mc.core.table.MapData;

/** These run in a heap of 512 MB. */
class BadBundleTest {
    private static final String VAULT = "maps/demo_vault/";

    @TempDir
    Path folder;

    private static Forgery demo() throws IOException {
        return new Forgery(Fixtures.demo());
    }

    private static void readAll(Path file) {
        Bundle bundle = Bundle.open(file);
        bundle.maps().forEach(map -> Census.of(MapData.read(bundle, map)));
    }

    private void assertRefused(Fault fault, String words, Forgery forgery) throws IOException {
        assertRefused(fault, words, forgery.write(folder.resolve("bad.src2mc")));
    }

    private static void assertRefused(Fault fault, String words, Path file) {
        BundleException refusal = assertThrows(BundleException.class, () -> readAll(file));
        assertEquals(fault, refusal.fault(), refusal.getMessage());
        assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
    }

    @Test
    void aCopyByAnotherZipWriterOpens() throws IOException {
        Path copy = demo().signed().write(folder.resolve("copy.src2mc"));
        assertEquals(
                Bundle.open(Fixtures.demo()).fingerprint(), Bundle.open(copy).fingerprint());
    }

    @Test
    void truncated() throws IOException {
        byte[] whole = Files.readAllBytes(Fixtures.demo());
        for (int length : new int[] {0, 3, 100, whole.length / 2, whole.length - 1}) {
            assertRefused(
                    Fault.NOT_A_BUNDLE,
                    "cut short",
                    Files.write(folder.resolve("cut.src2mc"), Arrays.copyOf(whole, length)));
        }
        assertRefused(Fault.READ_FAILED, "absent.src2mc", folder.resolve("absent.src2mc"));
    }

    @Test
    void unsafeNames() throws IOException {
        for (String name : List.of("../outside", "/rooted", "a\\b", "a//b", "a/./b")) {
            assertRefused(
                    Fault.UNSAFE_PATH,
                    "leaves its folder",
                    demo().put(name, new byte[1]).signed());
        }
    }

    @Test
    void anEntryThatIsNotTheOneListed() throws IOException {
        Forgery forgery = demo();
        forgery.entries().get(VAULT + "faces.bin")[20]++;
        assertRefused(Fault.HASH_MISMATCH, VAULT + "faces.bin", forgery);
        assertRefused(Fault.HASH_MISMATCH, "fingerprint", demo().replace("manifest.json", "\"size\":", "\"size\":1"));
        assertRefused(Fault.BAD_REFERENCE, "manifest lacks", demo().put("extra", new byte[1]));
    }

    @Test
    void aTruePackedHashDoesNotVouchForAFalseOne() throws IOException {
        Forgery forgery = demo();
        String path = VAULT + "faces.bin";
        byte[] faces = forgery.entries().get(path);
        faces[20]++;
        forgery.signed();
        faces[20]--;
        String packed = "\"packed_sha256\":\"" + Forgery.packedSha256(faces) + "\",$0";
        Path file =
                forgery.replace("manifest.json", "\"path\":\"" + path, packed).write(folder.resolve("bad.src2mc"));
        assertEquals("demo", Bundle.open(file).campaign());
        assertRefused(Fault.HASH_MISMATCH, path, file);
    }

    @Test
    void laterVersions() throws IOException {
        assertRefused(
                Fault.UNSUPPORTED_VERSION, "version 2", demo().replace("manifest.json", "version\":1", "version\":2"));
        String table = "\"tables\":{\"new\":{\"path\":\"campaign.json\",\"version\":7,\"required\":%s},";
        assertRefused(
                Fault.UNSUPPORTED_VERSION,
                "table new",
                demo().replace(VAULT + "map.json", "\"tables\":\\{", table.formatted(true))
                        .signed());
        readAll(demo().replace(VAULT + "map.json", "\"tables\":\\{", table.formatted(false))
                .signed()
                .write(folder.resolve("later.src2mc")));
    }

    @Test
    void referencesToNothing() throws IOException {
        assertRefused(
                Fault.BAD_REFERENCE,
                "texture 999",
                demo().replace(VAULT + "materials.json", "\"base\":\\d+", "\"base\":999")
                        .signed());
        assertRefused(
                Fault.BAD_REFERENCE,
                "textures/x",
                demo().replace(VAULT + "materials.json", "textures/", "textures/x")
                        .signed());
        assertRefused(
                Fault.BAD_REFERENCE,
                "off its page",
                demo().replace(VAULT + "pages.json", "\"x\":\\d+", "\"x\":4096").signed());
    }

    @Test
    void sizesThatLie() throws IOException {
        Forgery forgery = demo();
        ByteBuffer.wrap(forgery.entries().get(VAULT + "fragments.bin"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(12 + 20, 60 << 20);
        assertRefused(Fault.LIMIT_EXCEEDED, "fragments.bin", forgery.signed());
        forgery = demo();
        ByteBuffer.wrap(forgery.entries().get(VAULT + "faces.bin"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(8, Integer.MAX_VALUE);
        assertRefused(Fault.CORRUPT_TABLE, "counts more", forgery.signed());
    }

    @Test
    void aNameTooLongToSave() throws IOException {
        Forgery forgery = demo().replace("campaign.json", "\"demo\"", "\"" + "d".repeat(70_000) + "\"");
        assertRefused(Fault.LIMIT_EXCEEDED, "too long", forgery.signed());
    }

    @Test
    void aTableThatDecodesToMoreThanTheHeap() {
        Blob table = Bundle.open(Fixtures.demo()).blob(VAULT + "faces.bin");
        BundleException refusal = assertThrows(BundleException.class, () -> table.read(bytes -> new long[1 << 30]));
        assertEquals(Fault.LIMIT_EXCEEDED, refusal.fault());
        assertTrue(refusal.getMessage().contains(table.path()), refusal.getMessage());
    }

    @Test
    void aBombIsRefusedUnopened() throws IOException {
        Path bomb = folder.resolve("bomb.src2mc");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(bomb))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry("manifest.json"));
            byte[] zeros = new byte[1 << 20];
            for (int megabyte = 0; megabyte < 300; megabyte++) {
                zip.write(zeros);
            }
        }
        assertRefused(Fault.LIMIT_EXCEEDED, "manifest.json", bomb);
    }

    @Test
    void damageAnywhereIsRefusedByCodeOrHarmless() throws IOException {
        Forgery small = demo().replace("campaign.json", "\"demo_courtyard\",", "");
        String materials = new String(small.entries().get(VAULT + "materials.json"), StandardCharsets.UTF_8);
        small.entries()
                .keySet()
                .removeIf(path -> path.startsWith("maps/demo_courtyard/")
                        || path.startsWith("textures/") && !materials.contains(path));
        List<String> tables = small.entries().keySet().stream()
                .filter(path -> path.startsWith(VAULT) && !path.endsWith(".png"))
                .toList();
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 8 * tables.size(); round++) {
            String path = tables.get(round % tables.size());
            byte[] whole = small.entries().get(path);
            byte[] damaged = whole.clone();
            damaged[random.nextInt(round % 2 == 0 ? Math.min(64, whole.length) : whole.length)] =
                    (byte) random.nextInt();
            Path file = small.put(path, damaged).signed().write(folder.resolve("damaged.src2mc"));
            small.put(path, whole);
            try {
                readAll(file);
            } catch (BundleException expected) {
                refused++;
            }
        }
        assertTrue(refused > tables.size(), "only " + refused + " were refused");
    }
}

package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Bundles made by the real compiler. They are built in {@code mod/target/fixtures}, where its cache spares most work. */
public final class Fixtures {
    private static final Path OUT = Path.of("mod", "target", "fixtures").toAbsolutePath();
    private static final Map<Path, Path> BUILT = new HashMap<>();

    private Fixtures() {}

    /** {@code SRC2MCC_COMPILER}, or else the build that {@code cargo test} leaves. */
    public static Path compiler() {
        String built = "target/debug/src2mcc" + (File.separatorChar == '\\' ? ".exe" : "");
        Path compiler =
                Path.of(System.getenv().getOrDefault("SRC2MCC_COMPILER", built)).toAbsolutePath();
        assertTrue(
                Files.isRegularFile(compiler),
                compiler + " is absent; run `cargo xtask test`, or set SRC2MCC_COMPILER");
        return compiler;
    }

    /** The demo's bundle. */
    public static Path demo() {
        return build(Path.of("testdata", "demo"));
    }

    /** The folder of real maps. Without one, the test is skipped. */
    public static Path corpus() {
        Path corpus = Path.of(System.getenv().getOrDefault("SRC2MCC_CORPUS", "../shared/corpus"))
                .toAbsolutePath()
                .normalize();
        skipUnless(Files.isDirectory(corpus), "no corpus; set SRC2MCC_CORPUS");
        return corpus;
    }

    /** Every map of the corpus that is for a PC and of a version that is supported. */
    public static List<Path> corpusMaps() {
        try (Stream<Path> files = Files.walk(corpus())) {
            return files.filter(file -> file.toString().endsWith(".bsp"))
                    .filter(file -> !file.toString().contains("unusual-versions")
                            && !file.toString().contains("not-source"))
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static void skipUnless(boolean canRun, String reason) {
        if (!canRun) {
            System.err.println("SKIPPED: " + reason);
        }
        Assumptions.assumeTrue(canRun, reason);
    }

    /** The bundle of a project or a lone map. */
    public static synchronized Path build(Path project) {
        return BUILT.computeIfAbsent(project, absent -> {
            Path out = OUT.resolve(project.getFileName().toString());
            run("build", project.toString(), "--out", out.toString(), "--no-schematics");
            try (DirectoryStream<Path> bundles = Files.newDirectoryStream(out, "*.src2mc")) {
                return bundles.iterator().next();
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        });
    }

    /** Runs the compiler, which must succeed, and returns all that it printed. */
    public static String run(String... arguments) {
        List<String> command = Stream.concat(Stream.of(compiler().toString()), Stream.of(arguments))
                .toList();
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.onExit().join().exitValue(), printed);
            return printed;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}

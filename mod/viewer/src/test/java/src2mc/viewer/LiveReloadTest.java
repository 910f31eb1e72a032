package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.Fixtures;

/** {@code src2mcc watch} and the viewer, each in a process of its own, side by side. */
class LiveReloadTest {
    private static final Path DEMO = Path.of("testdata", "demo");
    /** The vault has its passage's wall here, and the courtyard has open ground. */
    private static final String PROBE = "teleport 0.5 0 0.5\nlook 0 0\nhold 20 forward\nwhere";

    @TempDir
    Path folder;

    private final List<Process> processes = new ArrayList<>();
    private PrintStream commands;
    private BufferedReader answers;

    @AfterEach
    void stopProcesses() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anEditShowsAndACorruptBundleDoesNot() throws IOException {
        Picture.requireOpenGl();
        Path map = Files.createDirectories(folder.resolve("maps")).resolve("room.bsp");
        Files.copy(DEMO.resolve("maps/demo_vault.bsp"), map);
        Process watch = startWatch(map);
        Path bundle = folder.resolve("out/room.src2mc");
        startViewer(bundle);

        assertEquals("1.2000 0.0000 0.5000 standing", ask(PROBE));
        assertEquals("placed 0 0 -2", ask("teleport 0.5 0 0.5\nlook 40 90\nplace cube"));
        String place = ask("look 0 60\nhold 2\nwhere");
        Picture before = screenshot();

        replace(map, Files.readAllBytes(DEMO.resolve("maps/demo_courtyard.bsp")));
        assertEquals("reloaded", ask("await 300"));
        assertEquals(place, ask("where"));
        Picture after = screenshot();
        assertTrue(after.from(before).mean() > 20);

        watch.destroyForcibly().onExit().join();
        byte[] corrupt = Files.readAllBytes(bundle);
        replace(bundle, Arrays.copyOf(corrupt, corrupt.length / 2));
        assertEquals("kept", ask("await 300"));
        assertTrue(log().contains("src2mc::not_a_bundle"), log());
        assertArrayEquals(after.pixels(), screenshot().pixels());
        assertEquals("broke 0 0 -2", ask("look 40 90\nbreak"));
        assertTrue(Double.parseDouble(ask(PROBE).split(" ")[0]) > 3);
    }

    /** Returns after its first build. */
    private Process startWatch(Path map) throws IOException {
        Process watch = start(
                "watch",
                Fixtures.compiler(),
                "watch",
                map,
                "--game",
                DEMO,
                "--out",
                folder.resolve("out"),
                "--no-schematics",
                "--message-format",
                "json");
        assertTrue(watch.inputReader().lines().anyMatch(line -> line.contains("\"finished\"")));
        // It would stall on a full pipe.
        Thread.ofPlatform().daemon().start(() -> drain(watch));
        return watch;
    }

    private static void drain(Process process) {
        try {
            process.getInputStream().transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // The process has been stopped.
        }
    }

    private void startViewer(Path bundle) throws IOException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Process viewer = start(
                "viewer",
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                bundle,
                "--size",
                "160x90",
                "--script",
                "-");
        commands = Run.printer(viewer.getOutputStream());
        answers = viewer.inputReader();
    }

    private Process start(String name, Object... command) throws IOException {
        processes.add(
                new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
                        .redirectError(folder.resolve(name + ".log").toFile())
                        .start());
        return processes.getLast();
    }

    /** Sends lines of script, of which only the last prints. */
    private String ask(String lines) throws IOException {
        commands.println(lines);
        String answer = answers.readLine();
        assertNotNull(answer, log());
        return answer;
    }

    private Picture screenshot() throws IOException {
        Path file = folder.resolve("screenshot.png");
        ask("screenshot " + file + "\nwhere");
        return Picture.read(file);
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("viewer.log"));
    }

    private void replace(Path file, byte[] bytes) throws IOException {
        Files.move(Files.write(folder.resolve("partial"), bytes), file, StandardCopyOption.ATOMIC_MOVE);
    }
}

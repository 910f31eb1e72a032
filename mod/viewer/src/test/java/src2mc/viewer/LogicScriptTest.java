package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.Fixtures;
import src2mc.core.library.Library;
import src2mc.viewer.game.Game;

/** The script's commands for the logic, and what the logic does to the picture and the player. */
class LogicScriptTest {
    private static final String AT_THE_BUTTON = "teleport 9.06 1 -17\nlook 0 90\nhold 2\n";
    private static final String AT_THE_DOOR = "teleport 7 1 -17\nlook 0 90\nhold 10 forward\nwhere\n";
    private static final String STOPPED = "7.0000 1.0000 -17.7000 standing";

    @TempDir
    Path folder;

    private static List<String> play(String script) {
        return Run.inDemo("demo_courtyard", script);
    }

    @Test
    void withoutAWindowTheLogicRunsOnlyWhenAskedFor() {
        String script = AT_THE_BUTTON + "use\nwait 2\n" + AT_THE_DOOR;
        assertEquals(List.of("used nothing", STOPPED), play(script));
        List<String> live =
                Run.of(script, Fixtures.demo(), "--logic", "--script", "-").lines();
        assertEquals("used", live.getFirst());
        assertNotEquals(STOPPED, live.getLast());
    }

    @Test
    void aSaveKeepsTheDoorOpenAndStartingOrStoppingShutsIt() {
        Path file = folder.resolve("my game");
        List<String> lines = play("start\nfire door Open\nwait 2\nsave " + file + "\n" + AT_THE_DOOR + "start\n"
                + AT_THE_DOOR + "load " + file + "\nstop\n" + AT_THE_DOOR);
        String through = lines.get(1);
        assertNotEquals(STOPPED, through);
        assertEquals(List.of(STOPPED, STOPPED), lines.subList(2, 4));
        assertEquals(List.of(through), Run.inDemo("demo_vault", "load " + file + "\n" + AT_THE_DOOR));
    }

    @Test
    void aHeldUseKeyPressesNoButton() {
        assertEquals(List.of(STOPPED), play("start\n" + AT_THE_BUTTON + "hold 40 use\n" + AT_THE_DOOR));
    }

    @Test
    void theLogicRunsOnThroughALiveReload() throws Exception {
        Path bundle = Files.copy(Fixtures.demo(), folder.resolve("demo.src2mc"));
        Library library = new Library(bundle);
        List<String> log = new ArrayList<>();
        Game game = new Game(library, Maps.find(library.reload(), null), log::add);
        game.startLogic();
        Pilot pilot = new Pilot()
                .appear(280, 545, 32)
                .pause(2)
                .use(290, 574, 84)
                .pause(10)
                .play(game);

        Fixtures.run("build", "testdata/demo", "--out", folder.toString(), "--quality", "4", "--no-schematics");
        library.reload();
        pilot.walk(224, 540).leave(90, "demo_vault").play(game);
        assertTrue(log.contains("Reloaded demo/demo_courtyard"), log.toString());
    }

    @Test
    void aDamagedSaveIsRefused() throws IOException {
        Path file = folder.resolve("game");
        play("start\nsave " + file);
        String whole = Files.readString(file);
        for (String text : List.of(
                "",
                "[]",
                "{}",
                whole.substring(0, 99),
                whole.replace("\"version\":1", "\"version\":2"),
                whole.replace("\"feet\"", "\"toes\""))) {
            Files.writeString(file, text);
            Run.of("load " + file, Fixtures.demo(), "--script", "-").assertFails(1, "src2mc::bad_save");
        }
        Run.of("load " + folder.resolve("absent"), Fixtures.demo(), "--script", "-")
                .assertFails(1, "src2mc::read_failed");
        Run.of("fire door Open", Fixtures.demo(), "--script", "-").assertFails(1, "src2mc::not_running");
    }

    @Test
    void aPlayerWhoDiesComesBackAtTheStartWithTheirOwnGravity() {
        List<String> lines =
                play("""
                start
                teleport 1 0 -3
                wait 0.5
                fire !player AddOutput gravity 0.25
                wait 0.1
                hold 20 jump
                where
                fire !player SetHealth 0
                wait 1
                hold 6 jump
                where
                """).stream().filter(line -> line.endsWith("loose")).toList();
        assertTrue(Double.parseDouble(lines.getFirst().split(" ")[1]) > 3, lines.getFirst());
        assertEquals("0.0000 1.2522 0.0000 loose", lines.getLast());
    }
}

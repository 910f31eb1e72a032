package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import src2mc.core.Fixtures;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.logic.screen.Caption;
import src2mc.core.logic.screen.Hint;
import src2mc.core.logic.screen.Shake;
import src2mc.core.logic.screen.Title;
import src2mc.core.net.Cue;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;
import src2mc.viewer.game.Game;
import src2mc.viewer.game.Key;
import src2mc.viewer.game.Seat;

/** The demo from its start to the vault and back, on foot. Saving and loading at any tick gives the same ending. */
class PlayThroughTest {
    private static final String COURTYARD = "demo_courtyard";
    private static final String VAULT = "demo_vault";
    private static final double OPEN_DOOR = 84 + 98;
    private static final double BALCONY = 127;

    /** What is done to a game before a tick. It returns the game that plays on. */
    private interface Interruption {
        Game before(int tick, Game game) throws Refusal;
    }

    /** @param trail where each player was after each tick */
    private record Ending(List<List<Vec3>> trail, List<List<Cue>> cues, String save) {}

    private static Game open(String map, int players) throws Refusal {
        Library library = new Library(Fixtures.demo());
        library.reload();
        Game game = new Game(library, new MapName("demo", map), line -> assertFalse(line.contains("src2mc::"), line));
        while (game.seats().size() < players) {
            game.join();
        }
        return game;
    }

    /** Presses both buttons. */
    private static Pilot leader() {
        Pilot pilot = new Pilot()
                .walk(80, 100)
                .walk(80, 400)
                .walk(224, 420)
                .walk(224, 520)
                .walk(280, 545)
                .use(290, 574, 84);
        pilot.until(self -> self.origin("door").z() >= OPEN_DOOR).walk(160, 503).walk(-70, 495);
        pilot.walk(-150, 490).walk(-150, 545).pause(10).use(-182, 570, 47);
        return fromTheLift(pilot).leave(-90, COURTYARD).pause(40);
    }

    /** Waits on the lift, and stays in the vault. */
    private static Pilot follower() {
        return fromTheLift(
                new Pilot().walk(80, 100).walk(80, 455).walk(-140, 470).walk(-140, 535));
    }

    private static Pilot fromTheLift(Pilot pilot) {
        pilot.until(self -> self.feet().z() > BALCONY)
                .until(self -> !self.got(Caption.class).isEmpty());
        pilot.pause(40).until(self -> self.feet().z() < 8);
        pilot.walk(-150, 490).walk(-70, 490).walk(-50, 503).walk(160, 503).walk(224, 540);
        return pilot.leave(90, VAULT).walk(0, 100).pause(20);
    }

    private static Ending play(List<Pilot> pilots, Interruption interruption) throws Refusal {
        Game game = open(COURTYARD, pilots.size());
        game.startLogic();
        List<List<Vec3>> trail = new ArrayList<>();
        while (!pilots.stream().allMatch(Pilot::isDone)) {
            game = interruption.before(trail.size(), game);
            Map<Seat, Set<Key>> keys = new HashMap<>();
            for (int at = 0; at < pilots.size(); at++) {
                pilots.get(at).sit(game, game.seats().get(at));
                keys.put(game.seats().get(at), pilots.get(at).steer());
            }
            game.tick(keys::get);
            trail.add(pilots.stream().map(Pilot::feet).toList());
        }
        return new Ending(trail, pilots.stream().map(pilot -> pilot.cues).toList(), game.save());
    }

    private static void assertSavingChangesNothing(Ending straight, Supplier<List<Pilot>> pilots, int ticksBetweenGames)
            throws Refusal {
        assertSameEnding(straight, play(pilots.get(), (tick, game) -> {
            game.load(game.save());
            return game;
        }));
        // No object lives through these loads.
        assertSameEnding(straight, play(pilots.get(), (tick, game) -> {
            if (tick % ticksBetweenGames != 0) {
                return game;
            }
            Game fresh = open(VAULT, game.seats().size());
            fresh.load(game.save());
            return fresh;
        }));
    }

    private static void assertSameEnding(Ending wanted, Ending found) {
        for (int tick = 0; tick < wanted.trail.size(); tick++) {
            assertEquals(wanted.trail.get(tick), found.trail.get(tick), "tick " + tick);
        }
        assertEquals(wanted.cues, found.cues);
        assertEquals(wanted.save, found.save);
    }

    @Test
    void aPlayerOpensTheDoorRidesTheLiftHearsTheLineAndChangesLevelThereAndBack() throws Refusal {
        Pilot pilot = leader();
        Ending ending = play(List.of(pilot), (tick, game) -> game);
        assertEquals(COURTYARD, pilot.map(), "arriving in the way out does not bounce back");
        assertEquals(OPEN_DOOR, pilot.origin("door").z(), 2, "the courtyard is as it was left");
        assertEquals(1, pilot.got(Shake.class).size());
        assertEquals(1, pilot.got(Hint.class).size());
        assertEquals(1, pilot.got(Caption.class).size());
        assertTrue(pilot.cues.toString().contains("demo.keeper"), "the line is played");
        assertEquals(
                List.of("The Courtyard", "The Vault", "The Courtyard"),
                pilot.got(Title.class).stream().map(Title::text).toList());
        assertSavingChangesNothing(ending, () -> List.of(leader()), 37);
    }

    @Test
    void twoPlayersShareTheLiftAndTheLineAndEndInDifferentMaps() throws Refusal {
        List<Pilot> pilots = List.of(leader(), follower());
        Ending ending = play(pilots, (tick, game) -> game);
        assertEquals(List.of(COURTYARD, VAULT), pilots.stream().map(Pilot::map).toList());
        pilots.forEach(pilot -> assertEquals(1, pilot.got(Caption.class).size()));
        assertSavingChangesNothing(ending, () -> List.of(leader(), follower()), 149);
    }
}

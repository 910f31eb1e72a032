package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import src2mc.core.Fixtures;
import src2mc.core.library.Library;
import src2mc.core.logic.screen.Title;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;
import src2mc.viewer.game.Game;

/** Scenes from real maps, played in the viewer. Places are from their entities, in Source's units. */
class RealMapsTest {
    private static Game start(String project, String map) throws Refusal, Failure {
        Library library = new Library(Fixtures.build(Fixtures.corpus().resolve(project)));
        Game game = new Game(library, Maps.find(library.reload(), map), System.err::println);
        game.startLogic();
        return game;
    }

    private static void assertNear(Vec3 wanted, Vec3 found, double units) {
        assertTrue(wanted.minus(found).length() <= units, found + " is not at " + wanted);
    }

    @Test
    void aBlockOfBhopEazySinksUnderThePlayerIntoATeleportAndRisesAgain() throws Exception {
        Game game = start("maps/momentum/bhop_eazy.bsp", "bhop_eazy");
        Pilot pilot = new Pilot()
                .appear(-160, -320, 70)
                .until(self -> self.feet().z() < 62)
                .play(game);
        assertNear(new Vec3(-160, -320, 61), pilot.feet(), 2);
        pilot.until(self -> self.feet().x() < -300).pause(40).play(game);
        assertNear(new Vec3(-352, -352, 64), pilot.feet(), 1);
        pilot.appear(-160, -320, 80).until(self -> game.player().isOnGround()).play(game);
        assertEquals(64, pilot.feet().z(), 2, "the block has risen by its 9 units");
    }

    @Test
    void theDoorOfTheShootingTutorialOpensOnUseAndAButtonShutsIt() throws Exception {
        Game game = start("games/neotokyo-tutorial/maps/ntre_shooting_tut.bsp", "ntre_shooting_tut");
        Pilot pilot = new Pilot().appear(-256, -1000, 2).push(-90, 30).play(game);
        assertEquals(-1078, pilot.feet().y(), 1, "the shut door stops the player");
        pilot.use(-256, -1120, 52).until(self -> self.origin("tac_door").z() < -62);
        pilot.walk(-256, -1280).appear(530, -32, 2).pause(5).use(608, -32, 32);
        pilot.until(self -> self.origin("tac_door").z() == 64).play(game);
    }

    @Test
    void itsOtherButtonDoublesThePushInThePit() throws Exception {
        Game game = start("games/neotokyo-tutorial/maps/ntre_shooting_tut.bsp", "ntre_shooting_tut");
        Pilot pilot = new Pilot();
        for (int speed : new int[] {50, 100}) {
            double from =
                    pilot.appear(-1792, -1100, 2).pause(10).play(game).feet().y();
            assertEquals(speed, pilot.pause(20).play(game).feet().y() - from, speed / 10.0);
            pilot.appear(-1856, -544, 2).pause(5).use(-1952, -544, 32).pause(5);
        }
    }

    @Test
    void theLiftOfFacility01LeadsToFacility02() throws Exception {
        Game game = start("games/dishonourable-discharge", "facility01");
        BooleanSupplier watches =
                () -> game.seat().steering(game.level().scenery(), 1).hasCamera();
        Pilot pilot = new Pilot().until(self -> watches.getAsBoolean()).until(self -> !watches.getAsBoolean());
        pilot.appear(1240, -770, -271).pause(5).use(1264, -724, -224).pause(60);
        pilot.walk(1172, -760)
                .walk(1172, -670)
                .walk(1195, -660)
                .use(1232, -664, -224)
                .pause(20)
                .play(game);
        assertTrue(pilot.got(Title.class).size() > 3, "the opening has its texts");
        Vec3 fromLandmark = pilot.feet().minus(new Vec3(1172, -640, -264));

        pilot.until(self -> self.map().equals("facility02")).pause(10).play(game);
        assertEquals("facility02", game.level().name().map());
        assertNear(new Vec3(-16, -328, -120).plus(fromLandmark), pilot.feet(), 2);
        pilot.walk(-16, -350).walk(-16, -450).play(game);
    }
}

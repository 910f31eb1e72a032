package src2mc.core.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.core.play.Theatre.COURTYARD;
import static src2mc.core.play.Theatre.VAULT;
import static src2mc.core.play.Theatre.at;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;

class JourneyTest {
    private static final Vec3 EXIT = at(COURTYARD, 230, 720, 32);

    @TempDir
    Path folder;

    @Test
    void onePlayerGoesToTheNearestVaultByItsLandmarkAndComesBack() throws IOException, Refusal {
        Theatre theatre = new Theatre(Theatre.demoWith(
                folder, "demo_courtyard", "logic_auto OnMapTransition=!player,AddOutput,targetname back,0,-1"));
        Visitor visitor = theatre.enter(224, 680, 32);
        theatre.run(10);
        assertNull(theatre.logic(1).first("back"));
        visitor.feet = EXIT;
        visitor.velocity = new Vec3(0, 0, -0.25);
        theatre.run(10);
        assertEquals(List.of(at(VAULT, 6, -48, 0), new Vec3(0, 0, -0.25)), List.of(visitor.feet, visitor.velocity));
        assertTrue(theatre.logic(3).isTransition());
        assertEquals(Optional.empty(), theatre.director.logic(2));
        visitor.feet = at(VAULT, 0, -130, 0);
        theatre.run(10);
        assertEquals(at(COURTYARD, 224, 638, 32), visitor.feet);
        assertNotNull(theatre.logic(1).first("back"));
    }

    @Test
    void oneWhoArrivesInTheWayBackMustLeaveItFirst() throws IOException, Refusal {
        Theatre theatre = new Theatre(Theatre.demoWith(
                folder,
                "demo_vault",
                "trigger_changelevel map=demo_courtyard landmark=passage box=-48 -60 0 48 -30 64"));
        Visitor visitor = theatre.enter(224, 680, 32);
        Visitor other = theatre.enter(0, 0, 0);
        theatre.run(1);
        visitor.feet = EXIT;
        theatre.run(20);
        assertEquals(List.of(at(VAULT, 6, -48, 0), at(COURTYARD, 0, 0, 0)), List.of(visitor.feet, other.feet));
        visitor.feet = at(VAULT, 0, 0, 0);
        theatre.run(1);
        visitor.feet = at(VAULT, 0, -48, 0);
        theatre.run(20);
        assertEquals(at(COURTYARD, 224, 720, 32), visitor.feet);
    }

    @Test
    void aGhostStaysAndAnUnplacedMapIsSaidOnce() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(224, 680, 32);
        visitor.isGhost = true;
        theatre.run(1);
        visitor.feet = EXIT;
        theatre.run(5);
        theatre.place(COURTYARD);
        visitor.isGhost = false;
        theatre.run(20);
        assertEquals(EXIT, visitor.feet);
        assertEquals(1, visitor.told.size());
        assertTrue(visitor.told.getFirst().startsWith("src2mc::next_map_unplaced: this leads to demo_vault"));
    }

    @Test
    void theInputTakesOnlyAPlayerInTheTransitionVolume() throws IOException, Refusal {
        Theatre theatre = new Theatre(Theatre.demoWith(
                folder, "demo_courtyard", "trigger_transition targetname=passage box=176 660 32 272 760 144"));
        Visitor visitor = theatre.enter(0, 0, 0);
        theatre.fire("trigger_changelevel", "ChangeLevel", "");
        assertEquals(at(COURTYARD, 0, 0, 0), visitor.feet);
        visitor.feet = at(COURTYARD, 224, 680, 32);
        theatre.fire("trigger_changelevel", "ChangeLevel", "");
        assertEquals(at(VAULT, 0, -88, 0), visitor.feet);
    }

    @Test
    void aConsolesLevelChangeLeadsToTheStart() throws IOException, Refusal {
        Theatre theatre =
                new Theatre(Theatre.demoWith(folder, "demo_courtyard", "point_clientcommand targetname=console"));
        Visitor visitor = theatre.enter(0, 0, 0);
        theatre.fire("console", "Command", "say map demo_vault");
        assertEquals(at(COURTYARD, 0, 0, 0), visitor.feet);
        theatre.fire("console", "Command", "echo bye; changelevel Demo_Vault");
        assertEquals(List.of(at(VAULT, 0, 16, 0), new Vec3(0, 90, 0)), List.of(visitor.feet, visitor.angles));
    }
}

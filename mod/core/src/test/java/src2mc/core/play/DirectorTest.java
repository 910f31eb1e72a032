package src2mc.core.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.core.play.Theatre.COURTYARD;
import static src2mc.core.play.Theatre.FIRST;
import static src2mc.core.play.Theatre.assertRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.Generation;
import src2mc.core.logic.Input;
import src2mc.core.logic.screen.Wipe;
import src2mc.core.logic.touch.Control;
import src2mc.core.net.Described;
import src2mc.core.net.Message;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;

class DirectorTest {
    @TempDir
    Path folder;

    @Test
    void theClockRunsOnlyWhileAPlayerIsInside() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(-5000, 0, 0);
        theatre.run(10);
        assertEquals(1, visitor.received.size());
        visitor.feet = Theatre.at(COURTYARD, 0, 0, 0);
        theatre.run(10);
        visitor.feet = Theatre.at(COURTYARD, 0, 0, -3000);
        theatre.run(10);
        visitor.feet = Theatre.at(COURTYARD, -5000, 0, 0);
        theatre.run(10);
        assertEquals(1, theatre.logic(1).stepTime(), 1e-9);
        assertEquals(List.of(), theatre.logic(1).players());
    }

    @Test
    void aLateJoinerKnowsWhatOthersDoAndAllHearOfAStop() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor early = theatre.enter(0, 0, 0);
        theatre.fire("door", "Open", "");
        theatre.run(10);
        Visitor late = theatre.enter(-5000, 0, 0);
        theatre.run(1);
        assertEquals(
                List.copyOf(early.mirrors.of(1).entities()),
                List.copyOf(late.mirrors.of(1).entities()));
        assertEquals(
                theatre.logic(1).first("door").pose(),
                late.mirrors.of(1).pose(theatre.logic(1).first("door").id(), 1));
        theatre.director.stop(1);
        theatre.run(1);
        assertNull(late.mirrors.of(1));
        assertNull(theatre.director.mirrors().of(1));
    }

    @Test
    void leavingOrAStopGivesBackGravityAndView() throws IOException, Refusal {
        Generation generation = Theatre.demoWith(
                folder, "demo_courtyard", "point_viewcontrol targetname=eye origin=64 0 32 spawnflags=4");
        for (boolean isStopped : new boolean[] {false, true}) {
            Theatre theatre = new Theatre(generation);
            Visitor visitor = theatre.enter(0, 0, 0);
            Visitor other = theatre.enter(0, 0, 0);
            theatre.run(1);
            theatre.fire("!activator", "AddOutput", "gravity 0.5");
            theatre.fire("eye", "Enable", "");
            Steering steering = Steering.of(theatre.scenery, visitor.mirrors, visitor.id(), 1);
            assertEquals(
                    List.of(0.5, Theatre.at(COURTYARD, 64, 0, 32), 0.0),
                    List.of(visitor.gravity, steering.eye(), steering.speed()));
            assertEquals(Steering.FREE, Steering.of(theatre.scenery, other.mirrors, other.id(), 1));
            if (isStopped) {
                theatre.director.stop(1);
            } else {
                visitor.feet = Vec3.ZERO;
            }
            theatre.run(1);
            assertEquals(1, visitor.gravity);
            assertEquals(Steering.FREE, Steering.of(theatre.scenery, visitor.mirrors, visitor.id(), 1));
            assertEquals(
                    List.of(!isStopped, false),
                    List.of(visitor.cues.contains(new Wipe()), other.cues.contains(new Wipe())));
        }
    }

    @Test
    void whatALeavingPlayerCarriedStays() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(0, 0, 0);
        theatre.run(1);
        theatre.fire("door", "SetParent", "!player");
        assertEquals(
                theatre.logic(1).player(null), theatre.logic(1).first("door").parent());
        visitor.feet = Theatre.at(COURTYARD, -5000, 0, 0);
        theatre.run(2);
        assertNull(theatre.logic(1).first("door").parent());
    }

    @Test
    void aStartWithNoOtherMapRunningForgetsGlobalStates() throws IOException, Refusal {
        Theatre theatre = new Theatre(Theatre.demoWith(
                folder,
                "demo_courtyard",
                "env_global targetname=won globalstate=won initialstate=0 spawnflags=1",
                "logic_auto globalstate=won OnMapSpawn=door,Kill,,0,-1"));
        theatre.enter(0, 0, 0);
        for (boolean isAlone : new boolean[] {true, false}) {
            theatre.run(1);
            theatre.fire("won", "TurnOn", "");
            if (!isAlone) {
                theatre.director.start(3);
            }
            theatre.director.start(1);
            theatre.run(10);
            assertEquals(isAlone, theatre.logic(1).first("door") != null);
        }
    }

    @Test
    void theDeadComeBackAsNewAndHearWhatStoppedMeanwhile() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(0, 0, 0);
        theatre.director.start(3);
        theatre.run(1);
        theatre.fire("!player", "AddOutput", "gravity 0.5");
        theatre.fire("!player", "SetHealth", "0");
        theatre.visitors.clear();
        theatre.director.stop(3);
        theatre.run(1);
        visitor.health = 1;
        theatre.visitors.add(visitor);
        theatre.run(1);
        assertEquals(1, visitor.gravity);
        assertNull(visitor.mirrors.of(3));
    }

    @Test
    void aFailureStopsOnlyItsOwnMap() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(0, 0, 0);
        theatre.enter(0, 0, 0).feet = Theatre.at(Theatre.VAULT, 0, 0, 0);
        theatre.director.start(3);
        theatre.run(1);
        theatre.logic(1).send(theatre.logic(1).first("door"), null, new Input("", null, null), 0);
        theatre.run(1);
        assertEquals(List.of("logic_failed"), theatre.codes());
        assertNull(visitor.mirrors.of(1));
        assertEquals(0.1, theatre.logic(3).stepTime(), 1e-9);
    }

    @Test
    void aLargeUpdateComesInPartsThatAddUp() {
        List<Described> all = IntStream.range(0, 200)
                .mapToObj(id -> new Described(id, -1, List.of(new Control("x".repeat(15_000), List.of(), 1))))
                .toList();
        Visitor visitor = new Visitor(0, Vec3.ZERO);
        Audience.encode(new Message.Update(1, true, "", 0, all, List.of(new Wipe())))
                .forEach(visitor::send);
        assertTrue(visitor.received.stream().allMatch(message -> message.length < 1 << 20));
        assertEquals(all, List.copyOf(visitor.mirrors.of(1).entities()));
        assertEquals(List.of(new Wipe()), visitor.cues);
    }

    @Test
    void commandsTraceAndCountWhatIsNotHandled() throws IOException, Refusal {
        Theatre theatre =
                new Theatre(Theatre.demoWith(folder, "demo_courtyard", "point_servercommand targetname=console"));
        LogicCommands commands = new LogicCommands(theatre.director);
        Visitor visitor = theatre.enter(0, 0, 0);
        commands.trace(OptionalInt.empty(), visitor.feet, true);
        theatre.fire("door", "Dance", "fast");
        assertTrue(theatre.reports.getFirst().endsWith("door.dance(fast), reaching 1"), theatre.reports.toString());
        theatre.fire("console", "Command", "op everyone");
        List<String> status = commands.status(FIRST);
        assertTrue(status.getFirst().contains("running at 0.10 s; players: 1"), status.toString());
        assertTrue(
                status.containsAll(
                        List.of("  unhandled func_door.dance: 1", "  unhandled point_servercommand.command: 1")),
                status.toString());
        assertRefused("no_such_entity", () -> theatre.fire("nobody", "Kill", ""));
        assertRefused("no_such_placement", () -> commands.start(OptionalInt.of(9), Vec3.ZERO));
        commands.stop(OptionalInt.empty(), visitor.feet);
        assertRefused("not_running", () -> commands.stop(FIRST, Vec3.ZERO));
    }
}

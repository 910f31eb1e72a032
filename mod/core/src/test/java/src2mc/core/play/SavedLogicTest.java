package src2mc.core.play;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.core.play.Theatre.assertRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.Generation;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;

class SavedLogicTest {
    @TempDir
    Path folder;

    private static Theatre underWay() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        theatre.enter(0, 0, 0);
        theatre.run(1);
        theatre.fire("!player", "AddOutput", "gravity 0.5");
        theatre.fire("lift", "Open", "");
        return theatre;
    }

    @Test
    void restartingAtAnyTickChangesNothing() throws Refusal {
        Theatre steady = underWay();
        Theatre broken = underWay();
        for (Theatre theatre : List.of(steady, broken)) {
            Visitor second = theatre.enter(0, 0, 0);
            for (int tick = 0; tick < 60; tick++) {
                second.feet = second.feet.plus(
                        tick < 25 ? new Vec3(224, 730, 32).toBlocks().times(0.04) : Vec3.ZERO);
                theatre.run(1);
                if (theatre == broken) {
                    theatre.restart();
                }
            }
        }
        assertTrue(steady.director.logic(3).isPresent());
        assertArrayEquals(steady.director.save(), broken.director.save());
        assertEquals(List.of(), broken.reports);
    }

    @Test
    void theLastPlayerToQuitFindsThemselvesAsTheyWere() throws Refusal {
        Theatre theatre = underWay();
        Visitor visitor = theatre.visitors.removeFirst();
        theatre.run(1);
        assertEquals(1, visitor.gravity);
        theatre.restart();
        theatre.run(5);
        theatre.visitors.add(visitor);
        theatre.run(1);
        assertEquals(0.5, visitor.gravity);
    }

    @Test
    void aRebuildRestartsOnlyAMapWhoseEntitiesChanged() throws IOException, Refusal {
        Theatre theatre = underWay();
        theatre.use(Theatre.demoWith(folder, "demo_vault", "info_target"));
        assertEquals(0.2, theatre.logic(1).stepTime(), 1e-9);
        assertEquals(List.of(), theatre.reports);
        theatre.use(Theatre.demoWith(folder, "demo_courtyard", "info_target"));
        assertEquals(0.05, theatre.logic(1).stepTime(), 1e-9);
        assertEquals(List.of("logic_restarts"), theatre.codes());
        assertEquals(1, theatre.visitors.getFirst().gravity);
    }

    @Test
    void theSaveOfAnAbsentMapWaitsUntilItsPlacementIsRemoved() throws Refusal {
        Theatre theatre = underWay();
        theatre.use(Generation.EMPTY);
        assertNull(theatre.visitors.getFirst().mirrors.of(1));
        theatre.restart();
        theatre.run(1);
        theatre.restart();
        theatre.use(Theatre.demo());
        assertEquals(0.2, theatre.logic(1).stepTime(), 1e-9);
        theatre.place();
        assertEquals(List.of(), SavedLogic.decode(theatre.director.save()).maps());
    }

    @Test
    void aLaterOrDamagedSaveIsRefusedAndKept() throws Refusal {
        byte[] good = underWay().director.save();
        byte[] later = good.clone();
        later[3]++;
        for (byte[] bad : List.of(later, Arrays.copyOf(good, good.length / 2), new byte[0])) {
            Director director = new Director(0, line -> {});
            assertRefused("bad_save", () -> director.load(bad));
            assertArrayEquals(bad, director.save());
        }
    }

    @Test
    void aMapWhoseStateIsDamagedRestarts() throws Refusal {
        Theatre theatre = underWay();
        SavedLogic saved = SavedLogic.decode(theatre.director.save());
        saved.maps().getFirst().logic().remove("entities");
        theatre.director.load(saved.encode());
        theatre.run(1);
        assertEquals(List.of("logic_restarts"), theatre.codes());
        assertEquals(0.05, theatre.logic(1).stepTime(), 1e-9);
    }
}

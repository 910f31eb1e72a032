package src2mc.core.rehearsal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import src2mc.core.Fixtures;
import src2mc.core.bundle.Bundle;
import src2mc.core.logic.Coverage;
import src2mc.core.logic.Snapshot;
import src2mc.core.table.MapData;

class CorpusLogicTest {
    /** The corpus's classes and inputs that only its own games have. */
    private static final String NOT_IN_THE_SDK =
            "(neo_|bliink_|game_convar_mod|info_tutorial_proxy|logic_camera_override|logic_format|prop_flare).*"
                    + "|.*\\.(setlegmodel|setlocalangles|refillammo|turnflashlightoff)";

    /** The most that a map held at the end of any of several spells. */
    private record Peak(int entities, int events, int timers, int savedBytes) {
        static Peak of(Rehearsal rehearsal, int spells) {
            Peak peak = new Peak(0, 0, 0, 0);
            for (int spell = 0; spell < spells; spell++) {
                rehearsal.run(50, true);
                JsonObject saved = Snapshot.of(rehearsal.logic());
                peak = new Peak(
                        Math.max(peak.entities, rehearsal.logic().entities().size()),
                        Math.max(peak.events, rehearsal.logic().pendingEvents()),
                        Math.max(peak.timers, saved.getAsJsonArray("timers").size()),
                        Math.max(peak.savedBytes, saved.toString().length()));
            }
            return peak;
        }

        /** A map's rounds do not keep time with the spells, so a little more is no growth. */
        boolean isLevelWith(Peak earlier) {
            return entities <= earlier.entities + 5
                    && events <= earlier.events * 1.1 + 10
                    && timers <= earlier.timers * 1.1 + 10
                    && savedBytes <= earlier.savedBytes * 1.05 + 1000;
        }
    }

    private static Rehearsal rehearse(Path file, List<String> warnings) {
        Bundle bundle = Bundle.open(Fixtures.build(file));
        MapData map = MapData.read(bundle, bundle.maps().getFirst());
        return new Rehearsal(map, map.entities().entities(), warnings::add);
    }

    @TestFactory
    Stream<DynamicTest> everyMapRunsTenMinutesProvokedWithoutGrowing() {
        return Fixtures.corpusMaps().stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> {
                    List<String> warnings = new ArrayList<>();
                    Rehearsal rehearsal = rehearse(file, warnings);
                    Peak first = Peak.of(rehearsal, 6);
                    Peak second = Peak.of(rehearsal, 6);
                    assertTrue(second.isLevelWith(first), file.getFileName() + " grew from " + first + " to " + second);
                    assertEquals(List.of(), warnings);
                }));
    }

    @Test
    void nineteenInTwentyConnectionsToTheSdksClassesAreHandled() {
        List<Coverage> maps = Fixtures.corpusMaps().stream()
                .map(file -> new Coverage(rehearse(file, new ArrayList<>()).logic()))
                .toList();
        Map<String, Integer> unhandled = new TreeMap<>();
        maps.forEach(map -> map.unhandled().forEach((kind, count) -> unhandled.merge(kind, count, Integer::sum)));
        unhandled.keySet().removeIf(kind -> kind.matches(NOT_IN_THE_SDK));
        int handled = maps.stream().mapToInt(Coverage::handled).sum();
        int judged = handled
                + unhandled.values().stream().mapToInt(Integer::intValue).sum();
        assertTrue(judged > 0 && handled >= 0.95 * judged, handled + " of " + judged + "; the rest: " + unhandled);
    }
}

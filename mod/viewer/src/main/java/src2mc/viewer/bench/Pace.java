package src2mc.viewer.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import src2mc.core.bundle.Bundle;
import src2mc.core.rehearsal.Rehearsal;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;

/** Measures how fast a map's logic runs while it is provoked, with the encoding of its messages. */
final class Pace {
    private static final int LEAST_SPEED = 2000;
    private static final int RUNS = 5;
    private static final int SECONDS = 600;
    /** One timer in so many runs in the busy map. */
    private static final int TIMER_SHARE = 20;

    private static final Map<String, String> BUSY_INPUTS = Map.of(
            "logic_relay", "Trigger",
            "math_counter", "Add",
            "logic_timer", "FireTimer",
            "logic_branch", "ToggleTest",
            "path_track", "TogglePath",
            "trigger_multiple", "Toggle",
            "func_door", "Toggle");

    private Pace() {}

    static void measure(Path path, Report report) {
        Bundle bundle = Bundle.open(path);
        MapData map = MapData.read(bundle, bundle.maps().getFirst());
        measure("logic, provoked", map, map.entities().entities(), report);
        measure(
                "logic, provoked and rewired to stay busy",
                map,
                busy(map.entities().entities()),
                report);
    }

    /** The best of several runs, by the thread's own time. */
    private static void measure(String name, MapData map, List<Entities.Entity> records, Report report) {
        long least = Long.MAX_VALUE;
        Rehearsal rehearsal = null;
        for (int run = 0; run < RUNS; run++) {
            rehearsal = new Rehearsal(map, records, warning -> Bench.require(false, warning));
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            rehearsal.run(SECONDS, true);
            least = Math.min(least, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
        }
        double speed = SECONDS * 1e9 / Math.max(least, 1);
        report.judge(
                name,
                Report.format(
                        "%,.0f times real time; %,d entities; %,d events and %,d bytes a second",
                        speed,
                        records.size(),
                        rehearsal.logic().tally().events() / SECONDS,
                        rehearsal.bytesSent() / SECONDS),
                Report.format("%,d times", LEAST_SPEED),
                speed >= LEAST_SPEED);
    }

    /** The generated connections mostly lead nowhere, or kill. These set their receivers to work. */
    private static List<Entities.Entity> busy(List<Entities.Entity> records) {
        Map<String, String> inputs = new HashMap<>();
        records.forEach(record ->
                inputs.put(record.get("targetname"), BUSY_INPUTS.getOrDefault(record.get("classname"), "Use")));
        List<Entities.Entity> busy = new ArrayList<>();
        int timers = 0;
        for (Entities.Entity record : records) {
            List<List<String>> keys = new ArrayList<>(record.keyvalues());
            if (record.get("classname").startsWith("logic_")) {
                keys.add(List.of("spawnflags", "0"));
            }
            if (record.get("classname").equals("logic_timer")) {
                keys.add(List.of("refiretime", "2"));
                keys.add(List.of("startdisabled", timers++ % TIMER_SHARE == 0 ? "0" : "1"));
            }
            List<Entities.Output> outputs = record.outputs().stream()
                    .map(old -> new Entities.Output(
                            old.event(),
                            old.target(),
                            inputs.getOrDefault(old.target(), "Use"),
                            "1",
                            old.delay(),
                            old.times()))
                    .toList();
            busy.add(new Entities.Entity(keys, outputs, record.brushes()));
        }
        return busy;
    }
}

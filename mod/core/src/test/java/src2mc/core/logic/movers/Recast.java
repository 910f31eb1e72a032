package src2mc.core.logic.movers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import src2mc.core.logic.Lab;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;

/** Gives the entities of a compiled map other keys, so that its movers' shapes can play other parts. */
public final class Recast {
    private Recast() {}

    /** Each change is a name and then keys, as a {@link Lab} writes them. All other entities keep their places. */
    public static List<Entities.Entity> of(MapData map, String... changes) {
        List<Entities.Entity> records = new ArrayList<>(map.entities().entities());
        for (String change : changes) {
            List<List<String>> given = Lab.entity(change).keyvalues();
            String name = given.getFirst().getLast();
            records.replaceAll(record -> record.get("targetname").equals(name)
                    ? new Entities.Entity(
                            Stream.concat(
                                            record.keyvalues().stream(),
                                            given.stream().skip(1))
                                    .toList(),
                            List.of(),
                            record.brushes())
                    : record);
        }
        return records;
    }
}

package src2mc.viewer;

import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import src2mc.core.bundle.Bundle;
import src2mc.core.bundle.BundleException;
import src2mc.core.library.Generation;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.table.Census;

/** Finds the maps that the user means. */
final class Maps {
    private Maps() {}

    /** Reads a library, which must have a map. */
    static Generation load(Library library) throws Failure {
        Generation generation = library.reload();
        if (!generation.maps().isEmpty()) {
            return generation;
        }
        if (!generation.problems().isEmpty()) {
            throw new Failure(String.join(System.lineSeparator(), generation.problems()));
        }
        throw new Failure(
                "no_bundle",
                library.place()
                        + ": there is no bundle with a map; name a .src2mc file or its folder, which `src2mcc build` makes");
    }

    /** @param name a map's name, {@code campaign/map}, or null for the first campaign's first map */
    static MapName find(Generation generation, String name) throws Failure {
        if (name == null) {
            Bundle first = generation.maps().firstEntry().getValue().bundle();
            return new MapName(first.campaign(), first.maps().getFirst());
        }
        List<MapName> matches = generation.matching(name);
        if (matches.size() > 1) {
            throw new Failure("ambiguous_map", "several campaigns have " + name + "; choose one of " + matches);
        }
        if (matches.isEmpty()) {
            throw new Failure(
                    "no_such_map",
                    "no bundle has " + name + "; choose one of "
                            + generation.maps().keySet());
        }
        return matches.getFirst();
    }

    /** Reads all of one map, or with a null name of every map, and returns their counts as JSON. */
    static String verify(Generation generation, String name) throws Failure {
        List<String> problems = new ArrayList<>(generation.problems());
        Map<String, Map<String, Long>> counts = new LinkedHashMap<>();
        for (MapName map : name == null ? generation.maps().keySet() : Set.of(find(generation, name))) {
            try {
                counts.put(map.toString(), Census.of(generation.maps().get(map)));
            } catch (BundleException damaged) {
                problems.add(map + ": " + damaged.getMessage());
            }
        }
        if (!problems.isEmpty()) {
            throw new Failure(String.join(System.lineSeparator(), problems));
        }
        return new GsonBuilder().setPrettyPrinting().create().toJson(counts);
    }
}

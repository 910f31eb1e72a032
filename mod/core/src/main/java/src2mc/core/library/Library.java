package src2mc.core.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import src2mc.core.bundle.Bundle;
import src2mc.core.bundle.BundleException;
import src2mc.core.bundle.Fault;
import src2mc.core.table.MapData;

/** The bundles in a folder, or one bundle. A file that cannot be used leaves its last good maps, and all others, as they are. */
public final class Library {
    private static final String EXTENSION = ".src2mc";

    private record Loaded(Bundle bundle, Map<MapName, MapData> maps) {}

    private final Path place;
    private Map<Path, Loaded> loaded = Map.of();
    private volatile Generation current = Generation.EMPTY;

    /** Nothing is read before the first {@link #reload}. */
    public Library(Path place) {
        this.place = place;
    }

    public Path place() {
        return place;
    }

    /** Any thread may ask. */
    public Generation current() {
        return current;
    }

    /** Reads what has changed, and publishes it. The generation is the same object if nothing has. */
    public synchronized Generation reload() {
        Map<Path, Loaded> next = new TreeMap<>();
        List<String> problems = new ArrayList<>();
        for (Path file : filesOrLast(problems)) {
            try {
                next.put(file, BundleException.blaming(null, () -> load(file, loaded.get(file))));
            } catch (BundleException refused) {
                String kept = loaded.containsKey(file) ? " (its last good maps stay)" : "";
                problems.add(file.getFileName() + ": " + refused.getMessage() + kept);
                next.compute(file, (key, absent) -> loaded.get(key));
            }
        }
        loaded = next;
        SortedMap<MapName, MapData> maps = merge(next, problems);
        boolean isSame = maps.equals(current.maps());
        if (!isSame || !problems.equals(current.problems())) {
            current = new Generation(current.number() + (isSame ? 0 : 1), maps, problems);
        }
        return current;
    }

    private Collection<Path> filesOrLast(List<String> problems) {
        try {
            return files();
        } catch (IOException | UncheckedIOException failed) {
            problems.add(
                    place + ": " + Fault.READ_FAILED.because(failed.toString()).getMessage());
            return loaded.keySet();
        }
    }

    List<Path> files() throws IOException {
        if (!Files.isDirectory(place)) {
            return isBundle(place) || Files.exists(place) ? List.of(place) : List.of();
        }
        try (Stream<Path> files = Files.list(place)) {
            return files.filter(file -> isBundle(file) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }

    private static boolean isBundle(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    private static Loaded load(Path file, Loaded before) {
        Bundle bundle = before == null ? Bundle.open(file) : before.bundle.reopen(file);
        if (before != null && before.bundle.fingerprint().equals(bundle.fingerprint())) {
            return before;
        }
        Map<MapName, MapData> maps = bundle.maps().parallelStream()
                .distinct()
                .collect(Collectors.toMap(
                        name -> new MapName(bundle.campaign(), name), name -> MapData.read(bundle, name)));
        return new Loaded(bundle, maps);
    }

    private static SortedMap<MapName, MapData> merge(Map<Path, Loaded> files, List<String> problems) {
        SortedMap<MapName, MapData> maps = new TreeMap<>();
        Map<String, Path> campaigns = new HashMap<>();
        files.forEach((file, one) -> {
            Path first = campaigns.putIfAbsent(one.bundle.campaign(), file);
            if (first == null) {
                maps.putAll(one.maps);
            } else {
                problems.add("%s: src2mc::duplicate_campaign: %s has the campaign %s too, and is used; remove one"
                        .formatted(file.getFileName(), first.getFileName(), one.bundle.campaign()));
            }
        });
        return maps;
    }
}

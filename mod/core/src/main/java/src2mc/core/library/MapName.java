package src2mc.core.library;

import java.util.Comparator;

/** A map among all campaigns. */
public record MapName(String campaign, String map) implements Comparable<MapName> {
    @Override
    public int compareTo(MapName other) {
        return Comparator.comparing(MapName::campaign)
                .thenComparing(MapName::map)
                .compare(this, other);
    }

    @Override
    public String toString() {
        return campaign + "/" + map;
    }
}

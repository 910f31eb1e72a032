package src2mc.core.light;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;

/** Which light styles shine when a map starts. A flickering one is shown steady. */
public record Styles(BitSet dark) {
    private static final int FIRST_SWITCHED = 32;
    private static final int STARTS_DARK = 1;

    public static Styles of(MapData map) {
        BitSet dark = new BitSet();
        IntStream baked = map.light().faces().stream()
                .filter(Objects::nonNull)
                .flatMapToInt(chart -> Arrays.stream(chart.styles()));
        if (baked.anyMatch(style -> style >= FIRST_SWITCHED)) {
            for (Entities.Entity entity : map.entities().entities()) {
                int style = entity.integer("style");
                boolean isSwitched =
                        entity.get("classname").startsWith("light") && style >= FIRST_SWITCHED && style < 256;
                if (isSwitched && (entity.integer("spawnflags") & STARTS_DARK) != 0) {
                    dark.set(style);
                }
            }
        }
        return new Styles(dark);
    }

    public boolean isOn(int style) {
        return style < 0 || !dark.get(style);
    }
}

package src2mc.core.logic.rules;

import java.util.List;
import java.util.Objects;
import src2mc.core.net.Fact;
import src2mc.core.net.Mirror;

/** The patterns of a map's switched light styles. One entity has this fact; a style that it lacks is as compiled. */
public record LightStyles(List<Style> styles) implements Fact {
    /** @param pattern a letter for each tenth of a second, repeated: {@code a} is dark and {@code m} is as baked */
    public record Style(int style, String pattern) {
        /** 1 is as baked. */
        public float brightness(double seconds) {
            if (pattern.isEmpty()) {
                return 1;
            }
            char letter = pattern.charAt(Math.floorMod((long) (seconds * 10), pattern.length()));
            return Math.clamp(letter - 'a', 0, 'z' - 'a') / (float) ('m' - 'a');
        }
    }

    /** It looks through all entities, so ask when {@link Mirror#revision} changes. */
    public static LightStyles of(Mirror mirror) {
        return mirror.entities().stream()
                .map(entity -> entity.fact(LightStyles.class))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(new LightStyles(List.of()));
    }
}

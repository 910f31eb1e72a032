package src2mc.core.table;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;
import src2mc.core.bundle.Wire;

/**
 * {@code story.json}: scenes, texts and level changes. Keys are as {@link Sounds#key} gives them.
 *
 * @param chapter null if the map has none
 * @param landmarks in map-local blocks
 */
public record Story(
        Map<String, Scene> scenes,
        Map<String, String> captions,
        Map<String, String> strings,
        Map<String, Title> titles,
        Chapter chapter,
        List<LevelChange> levelChanges,
        Map<String, float[]> landmarks) {
    static final Story NONE = new Story(null, null, null, null, null, null, null);

    public record Scene(float duration, List<String> actors, List<Beat> events) {
        public Scene {
            actors = List.copyOf(actors);
            events = List.copyOf(events);
            for (Beat event : events) {
                if (event.actor != null) {
                    Wire.index(event.actor, actors.size(), "actor");
                }
            }
        }
    }

    /** An event of a scene. All but its kind, start and lists may be null. */
    public record Beat(
            String kind,
            Integer actor,
            float start,
            Float end,
            List<String> parameters,
            List<String> flags,
            Integer loops,
            String plays,
            String caption) {
        public Beat {
            Objects.requireNonNull(kind);
            parameters = List.copyOf(parameters);
            flags = Json.orEmpty(flags);
            Fault.CORRUPT_TABLE.unless(parameters.size() == 3, "an event does not have three parameters");
        }
    }

    public record Title(
            String text,
            float[] position,
            int effect,
            int[] color,
            int[] highlight,
            float fadeIn,
            float highlightTime,
            float hold,
            float fadeOut) {
        public Title {
            Objects.requireNonNull(text);
            Json.requireLength(2, position);
            Fault.CORRUPT_TABLE.unless(color.length == 3 && highlight.length == 3, "a colour is not three numbers");
        }
    }

    public record Chapter(List<Title> lines, float delay, boolean onSpawn) {
        public Chapter {
            lines = List.copyOf(lines);
        }
    }

    /** {@code landmark} may be null. */
    public record LevelChange(String map, String landmark) {
        public LevelChange {
            Objects.requireNonNull(map);
        }
    }

    public Story {
        scenes = Json.orEmpty(scenes);
        captions = Json.orEmpty(captions);
        strings = Json.orEmpty(strings);
        titles = Json.orEmpty(titles);
        levelChanges = Json.orEmpty(levelChanges);
        landmarks = Json.orEmpty(landmarks);
        landmarks.values().forEach(position -> Json.requireLength(3, position));
    }

    /** A text as it is shown: a token's string, or else itself. */
    public String shown(String text) {
        return strings.getOrDefault(text.toLowerCase(Locale.ROOT), text);
    }
}

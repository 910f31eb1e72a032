package src2mc.core.table;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Vec3;

/** {@code sounds.json}: all that a map can play. A pair of numbers is a range to draw from. */
public record Sounds(
        Map<String, Wave> waves,
        Map<String, Script> scripts,
        Map<String, Soundscape> soundscapes,
        Map<String, Sentence> sentences,
        Map<String, String> player,
        Map<String, Map<String, Map<String, String>>> doors) {
    static final Sounds NONE = new Sounds(null, null, null, null, null, null);

    /** {@code loopStart} is the frame that follows the last, or null to play once. */
    public record Wave(String audio, int rate, int channels, int frames, Integer loopStart) {
        public Wave {
            Objects.requireNonNull(audio);
            Fault.CORRUPT_TABLE.unless(
                    rate > 0 && frames >= 0 && (channels == 1 || channels == 2), "a wave has an impossible form");
            if (loopStart != null) {
                Wire.index(loopStart, frames, "frame");
            }
        }
    }

    public record Script(String channel, List<String> waves, float[] volume, float[] pitch, float[] level) {
        public Script {
            Objects.requireNonNull(channel);
            waves = List.copyOf(waves);
            Json.requireLength(2, volume, pitch, level);
        }
    }

    public record Soundscape(List<Child> children, List<Layer> layers) {
        public Soundscape {
            children = Json.orEmpty(children);
            layers = Json.orEmpty(layers);
        }
    }

    /** The overrides may be null. */
    public record Child(
            String name,
            float[] volume,
            int positionOffset,
            Integer positionOverride,
            Integer ambientPositionOverride) {
        public Child {
            Objects.requireNonNull(name);
            Json.requireLength(2, volume);
        }
    }

    /** {@code every} is the seconds between plays, or null for a loop. */
    public record Layer(
            List<String> waves, float[] volume, float[] pitch, float[] level, float[] every, JsonElement place) {
        public Layer {
            waves = List.copyOf(waves);
            Json.requireLength(2, volume, pitch, level, Objects.requireNonNullElse(every, volume));
            Place.of(place);
        }

        public Place where() {
            return Place.of(place);
        }
    }

    /** Where a layer sounds from. */
    public sealed interface Place {
        /** From no direction. */
        record Ambient() implements Place {}

        record AroundListener() implements Place {}

        /** At the target of its entity's key {@code positionN}. */
        record Numbered(int position) implements Place {}

        /** In Source's units. */
        record Fixed(Vec3 origin) implements Place {}

        private static Place of(JsonElement json) {
            if (json.isJsonPrimitive()) {
                return json.getAsString().equals("random") ? new AroundListener() : new Ambient();
            }
            JsonObject fields = json.getAsJsonObject();
            if (fields.has("position")) {
                return new Numbered(fields.get("position").getAsInt());
            }
            JsonArray parts = fields.getAsJsonArray("origin");
            Vec3 origin = new Vec3(
                    parts.get(0).getAsFloat(),
                    parts.get(1).getAsFloat(),
                    parts.get(2).getAsFloat());
            Fault.CORRUPT_TABLE.unless(origin.isFinite(), "a sound's origin is not finite");
            return new Fixed(origin);
        }
    }

    /** {@code caption} may be null. */
    public record Sentence(String caption, List<Word> words) {
        public Sentence {
            words = List.copyOf(words);
        }
    }

    /** Its numbers are percentages. */
    public record Word(String wave, float volume, float pitch, float start, float end) {
        public Word {
            Objects.requireNonNull(wave);
        }
    }

    /** Waves that are missing are left out, since they are as silent as those that are unknown. */
    public Sounds {
        Map<String, Wave> present = new HashMap<>(Objects.requireNonNullElse(waves, Map.of()));
        present.values().removeIf(Objects::isNull);
        waves = Map.copyOf(present);
        scripts = Json.orEmpty(scripts);
        soundscapes = Json.orEmpty(soundscapes);
        sentences = Json.orEmpty(sentences);
        player = Json.orEmpty(player);
        doors = Json.orEmpty(doors);
        doors.values().forEach(groups -> groups.values().forEach(Map::copyOf));
    }

    /** The key of a name or path as a map writes it, here and in a {@link Story}. */
    public static String key(String name) {
        if (name.isEmpty()) {
            return name;
        }
        List<String> parts = new ArrayList<>();
        for (String part :
                name.strip().toLowerCase(Locale.ROOT).replace('\\', '/').split("/")) {
            if (part.equals("..") && !parts.isEmpty()) {
                parts.removeLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    /** Whether a key names anything to play. */
    public boolean has(String key) {
        return waves.containsKey(key) || scripts.containsKey(key) || sentences.containsKey(key);
    }

    /** Whether a key may play a wave that has a loop. */
    public boolean loops(String key) {
        return choices(key).stream().map(waves::get).anyMatch(wave -> wave != null && wave.loopStart != null);
    }

    private List<String> choices(String key) {
        Script script = scripts.get(key);
        return script == null ? List.of(key) : script.waves;
    }

    /** How long a key plays at its own pitch, without looping. For a soundscript, that is its longest choice. */
    public double seconds(String key) {
        return choices(key).stream().mapToDouble(this::choiceSeconds).max().orElse(0);
    }

    private double choiceSeconds(String key) {
        Sentence sentence = sentences.get(key);
        if (sentence == null) {
            return waveSeconds(key);
        }
        return sentence.words.stream()
                .mapToDouble(
                        word -> waveSeconds(word.wave) * Math.max(0, word.end - word.start) / Math.max(1, word.pitch))
                .sum();
    }

    private double waveSeconds(String key) {
        Wave wave = waves.get(key);
        return wave == null ? 0 : (double) wave.frames / wave.rate;
    }

    void check(MapData map) {
        waves.values().forEach(wave -> map.bundle().blob(wave.audio));
    }
}

package src2mc.core.logic.sound;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import src2mc.core.table.Sounds;
import src2mc.core.table.Story;

/**
 * The events of a scene that can be heard or that steer it, with those of its subscenes, by rising time.
 *
 * @param end when it is over
 */
record Timeline(List<Moment> moments, double end) {
    private static final int MOST_EVENTS = 8192;
    private static final int DEEPEST = 8;
    private static final Set<String> ACTING = Set.of("speak", "firetrigger");
    private static final Set<String> STEERING = Set.of("loop", "section", "stoppoint");

    /** {@code actor} is a name, and empty for an event of the whole scene. */
    record Moment(double time, Story.Beat beat, String actor) {}

    /** Null if the map lacks the scene. */
    static Timeline of(Story story, String file) {
        String key = Sounds.key(file);
        Story.Scene scene = story.scenes().get(key.endsWith(".vcd") ? key : key + ".vcd");
        if (scene == null) {
            return null;
        }
        Gathering gathering = new Gathering(story);
        gathering.add(scene, 0, 0);
        gathering.moments.sort(Comparator.comparingDouble(Moment::time));
        return new Timeline(List.copyOf(gathering.moments), gathering.end);
    }

    /** The index of the first moment at or after a time. */
    int indexAt(double time) {
        int index = 0;
        while (index < moments.size() && moments.get(index).time < time) {
            index++;
        }
        return index;
    }

    private static final class Gathering {
        private final Story story;
        private final List<Moment> moments = new ArrayList<>();
        private double end;
        private int seen;

        Gathering(Story story) {
            this.story = story;
        }

        void add(Story.Scene scene, double start, int depth) {
            end = Math.max(end, start + scene.duration());
            for (Story.Beat beat : scene.events()) {
                if (++seen > MOST_EVENTS) {
                    return;
                }
                double time = start + beat.start();
                if (ACTING.contains(beat.kind()) || depth == 0 && STEERING.contains(beat.kind())) {
                    moments.add(new Moment(
                            time,
                            beat,
                            beat.actor() == null ? "" : scene.actors().get(beat.actor())));
                } else if (beat.kind().equals("subscene") && beat.plays() != null && depth < DEEPEST) {
                    Optional.ofNullable(story.scenes().get(beat.plays()))
                            .ifPresent(inner -> add(inner, time, depth + 1));
                }
            }
        }
    }
}

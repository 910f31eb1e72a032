package src2mc.core.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import src2mc.core.logic.Dice;
import src2mc.core.logic.sound.Scape;
import src2mc.core.table.Sounds;

/** The layers of a soundscape and of all within it, each with its place and its share of the volume. */
final class Score {
    private static final int MOST_VISITS = 256;
    private static final int DEEPEST = 9;
    private static final int NOWHERE = -1;

    /** {@code place} is never {@link Sounds.Place.Numbered}. */
    record Line(Sounds.Layer layer, double volume, Sounds.Place place) {}

    /** What a soundscape passes to those within it. Where an outer one overrides positions, it wins. */
    private record Scope(int depth, double volume, int offset, int override, int ambientOverride) {
        Scope within(Sounds.Child child, Dice dice) {
            boolean overrides = child.positionOverride() != null && override < 0;
            int nextOverride = overrides ? offset + child.positionOverride() : override;
            int nextAmbient = overrides ? nextOverride : ambientOverride;
            if (child.ambientPositionOverride() != null && ambientOverride < 0) {
                nextAmbient = offset + child.ambientPositionOverride();
            }
            return new Scope(
                    depth + 1,
                    volume * Take.draw(child.volume(), dice),
                    offset + child.positionOffset(),
                    nextOverride,
                    nextAmbient);
        }
    }

    private final Band band;
    private final Scape scape;
    private final List<Line> lines = new ArrayList<>();
    private int visits;

    private Score(Band band, Scape scape) {
        this.band = band;
        this.scape = scape;
    }

    static List<Line> of(Band band, Scape scape) {
        Score score = new Score(band, scape);
        score.add(scape.name(), new Scope(1, 1, 0, NOWHERE, NOWHERE));
        return score.lines;
    }

    private void add(String name, Scope scope) {
        Sounds.Soundscape soundscape = band.sounds().soundscapes().get(name);
        if (soundscape == null || scope.depth > DEEPEST || ++visits > MOST_VISITS) {
            return;
        }
        for (Sounds.Layer layer : soundscape.layers()) {
            place(layer.where(), scope).ifPresent(place -> lines.add(new Line(layer, scope.volume, place)));
        }
        soundscape.children().forEach(child -> add(child.name(), scope.within(child, band.dice())));
    }

    /** Empty if the entity lacks the position, which silences the layer. */
    private Optional<Sounds.Place> place(Sounds.Place written, Scope scope) {
        int position =
                switch (written) {
                    case Sounds.Place.Numbered(int own) -> scope.override >= 0 ? scope.override : scope.offset + own;
                    case Sounds.Place.Ambient ambient -> scope.ambientOverride;
                    default -> NOWHERE;
                };
        if (position < 0 && !(written instanceof Sounds.Place.Numbered)) {
            return Optional.of(written);
        }
        return scape.marks().stream()
                .filter(mark -> mark.position() == position)
                .findFirst()
                .map(mark -> new Sounds.Place.Fixed(mark.place()));
    }
}

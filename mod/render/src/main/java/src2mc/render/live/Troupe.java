package src2mc.render.live;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import src2mc.core.net.Described;
import src2mc.core.net.Mirror;

/** The figures of one kind in a scene: those of the map's own entities, and the copies that templates have made. */
final class Troupe<F extends Figure> {
    /** The originals, and then the copies. */
    final List<F> figures;

    private final List<F> originals;
    private final Map<Integer, F> bySource = new HashMap<>();
    private final UnaryOperator<F> copier;
    private Map<Integer, F> copies = Map.of();

    Troupe(List<F> originals, UnaryOperator<F> copier) {
        this.originals = originals;
        this.copier = copier;
        figures = new ArrayList<>(originals);
        originals.forEach(figure -> bySource.put(figure.source(), figure));
        reset();
    }

    void reset() {
        originals.forEach(Figure::reset);
        setCopies(Map.of());
    }

    void follow(Mirror mirror) {
        originals.forEach(figure -> figure.follow(mirror, figure.source()));
        Map<Integer, F> present = new LinkedHashMap<>();
        for (Described entity : mirror.entities()) {
            F original = entity.id() == entity.source() ? null : bySource.get(entity.source());
            if (original != null) {
                F copy = Objects.requireNonNullElseGet(copies.get(entity.id()), () -> copier.apply(original));
                copy.follow(mirror, entity.id());
                present.put(entity.id(), copy);
            }
        }
        setCopies(present);
    }

    private void setCopies(Map<Integer, F> present) {
        copies = present;
        figures.subList(originals.size(), figures.size()).clear();
        figures.addAll(present.values());
    }

    void advance(double phase, boolean isStepOver) {
        for (int at = 0; at < figures.size(); at++) {
            figures.get(at).advance(phase, isStepOver);
        }
    }
}

package src2mc.core.table;

import java.util.List;
import java.util.Objects;
import src2mc.core.bundle.Json;
import src2mc.core.space.Bounds;

/** {@code movers.json}: the entities that can move, vanish or be copied. */
public record Movers(List<Mover> movers) {
    /**
     * @param model the N of its brush model {@code *N}, or null for a door that is a prop
     * @param shape an index into {@link MoverShapes}, or null likewise
     * @param spawned false if only a template's copies of it appear
     * @param window how it fades if it closes an area portal, or null
     * @param props the entities of the props that ride it
     */
    public record Mover(
            String id,
            int entity,
            Integer model,
            Integer shape,
            Bounds bounds,
            Integer parent,
            float[] pivot,
            float[] angles,
            boolean spawned,
            boolean visible,
            boolean solid,
            float[] tint,
            Window window,
            int[] props) {
        public Mover {
            Objects.requireNonNull(id);
            Objects.requireNonNull(props);
            Json.requireLength(3, pivot, angles);
            Json.requireLength(4, tint);
        }
    }

    /** The opacity rises from {@code opacity} to 1 between the two distances. */
    public record Window(float[] fade, float opacity) {
        public Window {
            Json.requireLength(2, fade);
        }
    }

    public Movers {
        movers = List.copyOf(movers);
    }
}

package src2mc.core.logic.props;

import java.util.HashMap;
import java.util.Map;
import src2mc.core.logic.Logic;
import src2mc.core.table.MapData;
import src2mc.core.table.Props;

/** The models of a map's entities, its 3D skybox room's too. */
final class Wardrobe {
    /** An entity's prop and its model. */
    record Outfit(Props.Prop prop, Props.Dressed model) {}

    private final Map<Integer, Outfit> byEntity = new HashMap<>();

    private Wardrobe(Logic logic) {
        add(logic.map().props());
        logic.map().room().map(MapData::props).ifPresent(this::add);
    }

    /** Null if the bundle has no model for it. */
    static Outfit of(Logic logic, int source) {
        return logic.shared(Wardrobe.class, Wardrobe::new).byEntity.get(source);
    }

    private void add(Props table) {
        for (Props.Prop prop : table.props()) {
            if (prop.entity() != null) {
                byEntity.put(prop.entity(), new Outfit(prop, table.models().get(prop.model())));
            }
        }
    }
}

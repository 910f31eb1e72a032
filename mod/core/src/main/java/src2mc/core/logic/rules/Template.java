package src2mc.core.logic.rules;

import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.space.Pose;

/** {@code point_template}: takes entities out of the map before it starts, and makes copies of them. */
public final class Template extends Entity {
    private static final int KEEPS_ORIGINALS = 1;
    private static final int KEEPS_NAMES = 2;
    private static final List<String> KEYS = Numbered.sixteen("template");

    private final Pose compiled;
    /** Indices of the map's entities. */
    private List<Integer> members = List.of();

    private transient Blueprint blueprint;

    Template(Birth birth) {
        super(birth);
        compiled = pose();
    }

    /** Source spawns the world, the lights and the templates apart from the rest, and copies none of them. */
    @Override
    protected void prepare() {
        List<Entity> originals = KEYS.stream()
                .flatMap(key -> logic.find(keys.text(key), this, new Input("", null, null)).stream())
                .filter(entity -> !(entity instanceof Template
                        || entity instanceof Light
                        || entity.className().equals("worldspawn")))
                .distinct()
                .toList();
        members = originals.stream().map(Entity::source).toList();
        if (!hasFlag(KEEPS_ORIGINALS)) {
            originals.forEach(Entity::remove);
        }
        if (!members.isEmpty()) {
            // Source spends a number on loading the members' assets, and maps count on it.
            logic.nextInstance();
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("forcespawn") ? in -> forceSpawn() : super.input(input);
    }

    private void forceSpawn() {
        if (!copyTo(pose()).isEmpty()) {
            fire("onentityspawned", this);
        }
    }

    /** Makes copies that lie to {@code place} as the originals do to this entity in the compiled map. */
    List<Entity> copyTo(Pose place) {
        if (members.isEmpty() || !logic.hasRoomFor(members.size())) {
            return List.of();
        }
        if (blueprint == null) {
            blueprint = new Blueprint(logic, members, !hasFlag(KEEPS_NAMES));
        }
        Pose move = place.equals(compiled) ? Pose.IDENTITY : compiled.inverse().then(place);
        return blueprint.build(move, logic.nextInstance());
    }
}

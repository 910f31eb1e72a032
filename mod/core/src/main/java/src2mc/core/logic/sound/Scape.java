package src2mc.core.logic.sound;

import java.util.List;
import src2mc.core.net.Fact;
import src2mc.core.space.Vec3;

/**
 * An entity that offers a soundscape. Places are in Source's units.
 *
 * @param radius -1 for any distance
 * @param claims the players who stand in one of its triggers
 */
public record Scape(String name, Vec3 place, float radius, boolean isEnabled, List<Mark> marks, List<Claim> claims)
        implements Fact {
    /** Where the target of its key {@code positionN} is. */
    public record Mark(int position, Vec3 place) {}

    public record Claim(String player, double since) {}
}

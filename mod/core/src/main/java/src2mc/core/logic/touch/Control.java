package src2mc.core.logic.touch;

import java.util.List;
import src2mc.core.net.Fact;
import src2mc.core.space.Pose;

/**
 * What the map does to one player's view and walk.
 *
 * @param who the player's UUID
 * @param camera where a camera that they look through began and ended the last step; empty for their own eyes
 * @param speed the share of their own speed at which they walk
 */
public record Control(String who, List<Pose> camera, float speed) implements Fact {}

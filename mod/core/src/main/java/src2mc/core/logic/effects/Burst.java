package src2mc.core.logic.effects;

import src2mc.core.net.Cue;
import src2mc.core.space.Pose;

/** An {@code env_spark} sparks, or an {@code env_explosion} explodes. {@code source} is its index in the map. */
public record Burst(int source, Pose pose) implements Cue {}

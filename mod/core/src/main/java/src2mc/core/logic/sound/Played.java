package src2mc.core.logic.sound;

import src2mc.core.net.Cue;

/** A sound that an entity plays once. A wave with a loop goes on until it is {@link Hushed} or replaced. */
public record Played(int entity, Sound sound, Spot spot) implements Cue {}

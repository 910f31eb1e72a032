package src2mc.core.logic.sound;

import src2mc.core.net.Cue;

/** Ends what an entity has {@link Played} under a name. */
public record Hushed(int entity, String name) implements Cue {}

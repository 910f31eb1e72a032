package src2mc.core.world;

import src2mc.core.net.Fact;

/** The sequence whose pose a prop collides in: the last that has played, or one that loops. */
public record Stance(int sequence) implements Fact {}

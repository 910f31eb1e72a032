package src2mc.core.net;

import src2mc.core.space.Cuboid;

/** The use key can aim at it. {@code bounds} is the box around its volume, in its own frame. */
public record Usable(Cuboid bounds) implements Fact {}

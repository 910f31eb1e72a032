package src2mc.core.logic.sound;

import src2mc.core.net.Fact;

/** A sound that has gone on since a time of the map's. It is stopped when this no longer holds. */
public record Sounding(Sound sound, double since, Spot spot) implements Fact {}

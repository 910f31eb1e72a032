package src2mc.core.logic.screen;

import src2mc.core.net.Cue;

/** A line of advice, in which {@code %+use%} and the like stand for keys. An empty one hides the last. */
public record Hint(String text) implements Cue {}

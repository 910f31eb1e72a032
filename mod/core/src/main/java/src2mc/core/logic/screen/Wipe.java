package src2mc.core.logic.screen;

import src2mc.core.net.Cue;

/** Takes all texts, fades and shakes off the screen, as loading a level does. */
public record Wipe() implements Cue {}

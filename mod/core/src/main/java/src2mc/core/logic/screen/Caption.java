package src2mc.core.logic.screen;

import src2mc.core.net.Cue;

/**
 * What is said or heard, in words.
 *
 * @param text with Source's markup
 * @param seconds how long the sound lasts
 */
public record Caption(String text, float seconds) implements Cue {}

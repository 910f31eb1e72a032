package src2mc.core.logic.screen;

import src2mc.core.net.Cue;

/**
 * A shaking of one player's view.
 *
 * @param amplitude in Source's units, where that player stands
 * @param time the map's clock, which sets how fast it swings
 */
public record Shake(Command command, float amplitude, float frequency, float seconds, double time) implements Cue {
    /** The last two change the longest shake that runs. */
    public enum Command {
        START,
        STOP,
        AMPLITUDE,
        FREQUENCY
    }
}

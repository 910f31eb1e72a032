package src2mc.core.screen;

/**
 * Something on the screen.
 *
 * @param placement whose logic sent it
 * @param since when it came, on the {@link Hud}'s clock
 */
record Shown<T>(T what, int placement, double since) {}

package src2mc.core.logic.sound;

/** How sound fades with distance. Distances are in Source's units, and levels in decibels. */
public final class Falloff {
    /** A sound of {@link #REFERENCE_LEVEL} is at its full volume up to here. */
    private static final double REFERENCE_DISTANCE = 36;

    private static final double REFERENCE_LEVEL = 60;
    private static final double LEVEL_AT_RADIUS = 40;
    private static final double FAINT = 0.01;

    private Falloff() {}

    /** From 1 to 0: inverse distance down to a hundredth, and then a straight line over as far again. */
    public static double gain(double level, double distance) {
        double full = REFERENCE_DISTANCE * StrictMath.pow(10, (level - REFERENCE_LEVEL) / 20);
        if (level == 0 || distance <= full) {
            return 1;
        }
        double faint = full / FAINT;
        return distance <= faint ? full / distance : Math.max(0, FAINT * (2 - distance / faint));
    }

    /** The level of an {@code ambient_generic}. Without a radius it is heard everywhere. */
    static int levelOf(double radius) {
        return radius > 0 ? (int) (LEVEL_AT_RADIUS + 20 * StrictMath.log10(radius / REFERENCE_DISTANCE)) : 0;
    }
}

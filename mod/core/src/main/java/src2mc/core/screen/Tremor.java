package src2mc.core.screen;

import src2mc.core.logic.Dice;
import src2mc.core.logic.screen.Shake;
import src2mc.core.space.Vec3;

/** One shake of the view. What it gives depends on the time alone, and not on how often it is asked. */
final class Tremor {
    private static final double DEGREES_PER_UNIT = 0.25;

    private final Shake shake;
    private double amplitude;
    private double frequency;
    /** The age at which those two were set. */
    private double tunedAt;

    Tremor(Shake shake) {
        this.shake = shake;
        amplitude = shake.amplitude();
        frequency = shake.frequency();
    }

    float seconds() {
        return shake.seconds();
    }

    boolean isOver(double age) {
        return age >= shake.seconds() || amplitude <= 0 || frequency <= 0;
    }

    void tune(Shake change, double age) {
        boolean setsAmplitude = change.command() == Shake.Command.AMPLITUDE;
        amplitude = setsAmplitude ? change.amplitude() : amplitudeAt(age);
        frequency = setsAmplitude ? frequency : change.frequency();
        tunedAt = age;
    }

    /** It swings along a direction that is drawn anew at its frequency, ever faster and ever less far. */
    Hud.Jolt at(double age) {
        if (isOver(age)) {
            return Hud.Jolt.NONE;
        }
        double left = 1 - age / shake.seconds();
        double swing = amplitudeAt(age) * left * left * Math.sin((shake.time() + age) * frequency / left);
        Dice dice = new Dice(Double.hashCode(shake.time()) + (long) (age * frequency));
        Vec3 way = new Vec3(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0), dice.between(-1.0, 1.0));
        return new Hud.Jolt(way.times(swing).toBlocks(), dice.between(-1.0, 1.0) * swing * DEGREES_PER_UNIT);
    }

    private double amplitudeAt(double age) {
        return isOver(age) ? 0 : amplitude * Math.exp(Math.min(0, tunedAt - age) / (shake.seconds() * frequency));
    }
}

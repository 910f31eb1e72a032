package src2mc.core.logic.rules;

/** The range of values that a {@code math_remap} or {@code math_colorblend} takes in. It is never empty. */
record Span(float least, float most) {
    static Span between(float one, float other) {
        return one == other ? new Span(0, 1) : new Span(Math.min(one, other), Math.max(one, other));
    }

    boolean holds(float value) {
        return value >= least && value <= most;
    }

    /** What is to {@code from} and {@code to} as the value is to this. */
    double map(float value, double from, double to) {
        return from + ((double) value - least) * (to - from) / ((double) most - least);
    }
}

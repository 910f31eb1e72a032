package src2mc.core.world;

/** Work on one placement that is spread over ticks. */
sealed interface Job permits Laying, Survey {
    boolean isDone();

    /** Does one section, and returns what that cost, in cells laid. */
    int step();

    int percent();
}

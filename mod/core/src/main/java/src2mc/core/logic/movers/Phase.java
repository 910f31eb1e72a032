package src2mc.core.logic.movers;

/** Where a door, a button or a platform is on its round. A button is open when it is pressed in. */
enum Phase {
    SHUT,
    OPENING,
    OPEN,
    SHUTTING;

    boolean isMoving() {
        return this == OPENING || this == SHUTTING;
    }

    /** Whether it is open, or on its way there. */
    boolean isOutward() {
        return this == OPENING || this == OPEN;
    }
}

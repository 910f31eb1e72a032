package src2mc.viewer.game;

/** What a player can hold down. */
public enum Key {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    JUMP,
    SNEAK,
    SPRINT,
    /** It keeps a wheel turning. {@link Game#use} is the press. */
    USE
}

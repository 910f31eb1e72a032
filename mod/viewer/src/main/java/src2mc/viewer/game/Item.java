package src2mc.viewer.game;

/** What a player can build with. */
public enum Item {
    /** Puts back a broken block of the map. */
    SURFACE,
    CUBE,
    LAMP
}

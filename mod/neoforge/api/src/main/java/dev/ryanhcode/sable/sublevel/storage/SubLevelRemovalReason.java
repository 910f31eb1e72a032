package dev.ryanhcode.sable.sublevel.storage;

public enum SubLevelRemovalReason {
    REMOVED
}

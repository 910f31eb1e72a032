package net.neoforged.neoforge.gametest;

public @interface PrefixGameTestTemplate {
    boolean value();
}

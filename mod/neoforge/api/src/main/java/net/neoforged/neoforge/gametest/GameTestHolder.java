package net.neoforged.neoforge.gametest;

public @interface GameTestHolder {
    String value();
}

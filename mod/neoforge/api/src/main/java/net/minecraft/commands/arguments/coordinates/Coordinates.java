package net.minecraft.commands.arguments.coordinates;

public interface Coordinates {}

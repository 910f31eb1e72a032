package net.minecraft.core;

public enum Direction {}

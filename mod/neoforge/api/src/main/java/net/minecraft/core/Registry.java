package net.minecraft.core;

public interface Registry<T> {}

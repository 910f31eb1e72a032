package net.minecraft.core;

public interface Holder<T> {}

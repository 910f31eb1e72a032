package net.neoforged.neoforge.registries;

import java.util.function.Supplier;

public abstract class DeferredHolder<R, T extends R> implements Supplier<T> {}

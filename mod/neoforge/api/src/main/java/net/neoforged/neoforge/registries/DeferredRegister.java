package net.neoforged.neoforge.registries;

import java.util.function.Supplier;
import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;
import net.neoforged.bus.api.IEventBus;

public class DeferredRegister<T> {
    public static native <T> DeferredRegister<T> create(ResourceKey<? extends Registry<T>> registry, String namespace);

    public native <I extends T> DeferredHolder<T, I> register(String name, Supplier<? extends I> factory);

    public native void register(IEventBus bus);
}

package net.neoforged.neoforge.client.extensions.common;

import net.neoforged.bus.api.Event;
import net.neoforged.neoforge.fluids.FluidType;

public class RegisterClientExtensionsEvent extends Event {
    public native void registerFluidType(IClientFluidTypeExtensions extensions, FluidType... types);
}

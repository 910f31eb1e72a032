package net.neoforged.neoforge.common;

import net.neoforged.bus.api.IEventBus;

public class NeoForge {
    public static final IEventBus EVENT_BUS = null;
}

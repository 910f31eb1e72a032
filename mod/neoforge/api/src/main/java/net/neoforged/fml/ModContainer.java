package net.neoforged.fml;

import net.neoforged.fml.config.IConfigSpec;
import net.neoforged.fml.config.ModConfig;
import net.neoforged.neoforgespi.language.IModInfo;

public abstract class ModContainer {
    public native void registerConfig(ModConfig.Type type, IConfigSpec spec);

    public native IModInfo getModInfo();
}

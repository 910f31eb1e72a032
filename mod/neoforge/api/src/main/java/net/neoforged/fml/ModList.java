package net.neoforged.fml;

import java.util.Optional;

public class ModList {
    public static native ModList get();

    public native Optional<? extends ModContainer> getModContainerById(String id);
}

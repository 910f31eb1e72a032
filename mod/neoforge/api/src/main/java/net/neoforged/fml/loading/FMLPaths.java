package net.neoforged.fml.loading;

import java.nio.file.Path;

public enum FMLPaths {
    GAMEDIR;

    public native Path get();
}

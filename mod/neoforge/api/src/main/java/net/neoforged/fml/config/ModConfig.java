package net.neoforged.fml.config;

public class ModConfig {
    public enum Type {
        COMMON,
        CLIENT
    }
}

package net.neoforged.api.distmarker;

public enum Dist {
    CLIENT
}

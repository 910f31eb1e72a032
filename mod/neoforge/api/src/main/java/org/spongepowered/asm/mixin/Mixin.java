package org.spongepowered.asm.mixin;

public @interface Mixin {
    Class<?>[] value();
}

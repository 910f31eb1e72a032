package net.minecraft.world.entity.ai.attributes;

import net.minecraft.core.Holder;

public class Attributes {
    public static final Holder<Attribute> GRAVITY = null;
}

package net.minecraft.world.entity.ai.attributes;

import net.minecraft.resources.ResourceLocation;

public class AttributeModifier {
    public AttributeModifier(ResourceLocation id, double amount, Operation operation) {}

    public enum Operation {
        ADD_MULTIPLIED_TOTAL
    }
}

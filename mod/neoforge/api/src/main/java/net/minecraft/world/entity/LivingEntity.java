package net.minecraft.world.entity;

import net.minecraft.core.Holder;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;

public abstract class LivingEntity extends Entity {
    public native float getHealth();

    public native float getMaxHealth();

    public native void heal(float amount);

    public native AttributeInstance getAttribute(Holder<Attribute> attribute);

    public native boolean onClimbable();

    public native double getAttributeValue(Holder<Attribute> attribute);
}

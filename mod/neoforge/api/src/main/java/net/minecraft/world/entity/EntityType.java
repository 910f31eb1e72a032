package net.minecraft.world.entity;

import net.minecraft.world.entity.animal.Pig;

public class EntityType<T extends Entity> {
    public static final EntityType<Pig> PIG = null;
}

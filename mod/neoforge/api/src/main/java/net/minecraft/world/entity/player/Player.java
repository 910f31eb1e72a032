package net.minecraft.world.entity.player;

import net.minecraft.world.entity.LivingEntity;

public abstract class Player extends LivingEntity {
    public native Abilities getAbilities();
}

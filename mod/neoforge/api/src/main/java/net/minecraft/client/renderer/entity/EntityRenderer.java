package net.minecraft.client.renderer.entity;

import net.minecraft.world.entity.Entity;

public abstract class EntityRenderer<T extends Entity> {}

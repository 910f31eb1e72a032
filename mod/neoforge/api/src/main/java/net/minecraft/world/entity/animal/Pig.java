package net.minecraft.world.entity.animal;

import net.minecraft.world.entity.Mob;

public class Pig extends Mob {}

package net.minecraft.world.entity.player;

public class Abilities {
    public boolean flying;
}

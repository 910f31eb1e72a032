package net.minecraft.world.damagesource;

public class DamageSources {
    public native DamageSource generic();
}

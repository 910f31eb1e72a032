package net.minecraft.client.resources.sounds;

import net.minecraft.resources.ResourceLocation;
import net.minecraft.sounds.SoundSource;
import net.minecraft.util.RandomSource;

public abstract class AbstractSoundInstance implements SoundInstance {
    protected Sound sound;
    protected float volume;
    protected float pitch;
    protected double x;
    protected double y;
    protected double z;
    protected boolean looping;
    protected boolean relative;
    protected SoundInstance.Attenuation attenuation;

    protected AbstractSoundInstance(ResourceLocation id, SoundSource source, RandomSource random) {}
}

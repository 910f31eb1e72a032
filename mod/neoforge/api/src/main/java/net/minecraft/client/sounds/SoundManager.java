package net.minecraft.client.sounds;

import net.minecraft.client.resources.sounds.SoundInstance;

public class SoundManager {
    public native void play(SoundInstance sound);

    public native void stop(SoundInstance sound);

    public native boolean isActive(SoundInstance sound);
}

package net.neoforged.neoforge.client.event.sound;

import net.minecraft.client.resources.sounds.SoundInstance;
import net.neoforged.bus.api.Event;

public class PlaySoundEvent extends Event {
    public native String getName();

    public native SoundInstance getSound();

    public native void setSound(SoundInstance sound);
}

package net.neoforged.neoforge.client.event;

import net.minecraft.sounds.Music;
import net.neoforged.bus.api.Event;

public class SelectMusicEvent extends Event {
    public native void overrideMusic(Music music);
}

package net.minecraft.sounds;

public enum SoundSource {
    AMBIENT,
    BLOCKS,
    VOICE,
    PLAYERS,
    MUSIC
}

package net.minecraft.client.resources.sounds;

import java.util.concurrent.CompletableFuture;
import net.minecraft.client.sounds.AudioStream;
import net.minecraft.client.sounds.SoundBufferLibrary;
import net.minecraft.client.sounds.SoundManager;
import net.minecraft.client.sounds.WeighedSoundEvents;
import net.minecraft.util.RandomSource;

public interface SoundInstance {
    static RandomSource createUnseededRandom() {
        throw new UnsupportedOperationException();
    }

    WeighedSoundEvents resolve(SoundManager manager);

    default double getX() {
        throw new UnsupportedOperationException();
    }

    default double getY() {
        throw new UnsupportedOperationException();
    }

    default double getZ() {
        throw new UnsupportedOperationException();
    }

    default boolean canStartSilent() {
        throw new UnsupportedOperationException();
    }

    default CompletableFuture<AudioStream> getStream(SoundBufferLibrary buffers, Sound sound, boolean loops) {
        throw new UnsupportedOperationException();
    }

    enum Attenuation {
        NONE
    }
}

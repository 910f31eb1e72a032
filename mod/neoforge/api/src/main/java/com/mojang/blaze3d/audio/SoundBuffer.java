package com.mojang.blaze3d.audio;

import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;

public class SoundBuffer {
    public SoundBuffer(ByteBuffer samples, AudioFormat format) {}

    public native void discardAlBuffer();
}

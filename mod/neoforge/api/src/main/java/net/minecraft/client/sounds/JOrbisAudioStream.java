package net.minecraft.client.sounds;

import java.io.IOException;
import java.io.InputStream;

public class JOrbisAudioStream implements AudioStream {
    public JOrbisAudioStream(InputStream ogg) throws IOException {}
}

package src2mc.core.logic.sound;

import java.util.List;
import src2mc.core.logic.Kinds;

/** The classes of sounds, soundscapes and scenes. */
public final class SoundKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(Played.class, Hushed.class, Sounding.class);

    private SoundKinds() {}

    public static void register(Kinds.Registry kinds) {}
}

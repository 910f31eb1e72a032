package src2mc.core.logic.sound;

import java.util.List;
import src2mc.core.logic.Kinds;

/** The classes of sounds, soundscapes and scenes. */
public final class SoundKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS =
            List.of(Played.class, Hushed.class, Sounding.class, Scape.class);

    private SoundKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(AmbientGeneric::new, "ambient_generic");
        kinds.add(EnvSoundscape::new, EnvSoundscape.CLASSES.toArray(String[]::new));
        kinds.add(TriggerSoundscape::new, "trigger_soundscape");
        kinds.add(ChoreographedScene::new, "logic_choreographed_scene", "scripted_scene");
        kinds.add(ScriptedSentence::new, "scripted_sentence");
    }
}

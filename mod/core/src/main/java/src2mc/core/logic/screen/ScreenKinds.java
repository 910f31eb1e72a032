package src2mc.core.logic.screen;

import java.util.List;
import src2mc.core.logic.Kinds;

/** The classes of texts, fades and shakes. */
public final class ScreenKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS =
            List.of(Title.class, Fade.class, Shake.class, Hint.class, Caption.class, Wipe.class);

    private ScreenKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(GameText::new, "game_text");
        kinds.add(Notice::new, "game_text_tf");
        kinds.add(EnvMessage::new, "env_message");
        kinds.add(Worldspawn::new, "worldspawn");
        kinds.add(EnvFade::new, "env_fade");
        kinds.add(LoadSaved::new, "player_loadsaved");
        kinds.add(EnvShake::new, "env_shake");
        kinds.add(HudHint::new, "env_hudhint");
    }
}

package src2mc.core.logic.sound;

import java.util.List;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.screen.Caption;
import src2mc.core.table.Sounds;
import src2mc.core.table.Story;

/** Shows the words of sounds. Most sounds have none. */
final class Captions {
    /** A sound that is fainter than this at a player's ear has no caption for them. */
    private static final double FAINTEST = 0.01;

    private Captions() {}

    /** For those who can hear the sound. */
    static void show(Entity from, Sound sound, List<Player> audience) {
        Logic logic = from.logic();
        Sounds sounds = Emitter.sounds(logic);
        Sounds.Sentence sentence = sounds.sentences().get(sound.name());
        String text = text(logic, sentence == null || sentence.caption() == null ? sound.name() : sentence.caption());
        if (text == null) {
            return;
        }
        Sounds.Script script = sounds.scripts().get(sound.name());
        double level = script == null ? sound.level() : script.level()[1];
        for (Player player : audience) {
            if (Falloff.gain(level, player.origin().minus(from.origin()).length()) >= FAINTEST) {
                logic.news().cue(new Caption(text, (float) sounds.seconds(sound.name())), player);
            }
        }
    }

    /** For every player, as a scene's lines are. */
    static void showAll(Logic logic, String key, double seconds) {
        String text = text(logic, key);
        if (text != null) {
            logic.news().cue(new Caption(text, (float) seconds));
        }
    }

    private static String text(Logic logic, String key) {
        return logic.shared(Story.class, running -> running.map().story())
                .captions()
                .get(key);
    }
}

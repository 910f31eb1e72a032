package src2mc.core.logic.screen;

import java.util.Optional;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Player;
import src2mc.core.logic.Text;
import src2mc.core.net.Cue;
import src2mc.core.table.Story;

/** An entity that puts something on players' screens. */
abstract class Billboard extends Entity {
    /** Source's messages are no longer. */
    private static final int MOST_CHARACTERS = 511;

    Billboard(Birth birth) {
        super(birth);
    }

    /** Shows a cue to everyone inside the map. */
    final void showAll(Cue cue) {
        logic.players().forEach(player -> logic.news().cue(cue, player));
    }

    /** Shows a cue to everyone, or else to the player who set the chain off, for whom the first stands in. */
    final void show(Cue cue, boolean isForAll, Entity activator) {
        Player player = logic.player(activator);
        if (isForAll) {
            showAll(cue);
        } else if (player != null) {
            logic.news().cue(cue, player);
        }
    }

    /** The string that a token stands for, or else the text itself. */
    final String localized(String text) {
        String shown = logic.map().story().shown(text);
        return shown.substring(0, Math.min(shown.length(), MOST_CHARACTERS));
    }

    /** An entry of {@code titles.txt} by its name, with or without a {@code #}. */
    final Optional<Title> title(String name) {
        String key = Text.lower(name.startsWith("#") ? name.substring(1) : name);
        return Optional.ofNullable(logic.map().story().titles().get(key)).flatMap(this::title);
    }

    final Optional<Title> title(Story.Title entry) {
        return Title.Effect.of(entry.effect())
                .map(effect -> new Title(
                        Title.NO_CHANNEL,
                        localized(entry.text()),
                        entry.position()[0],
                        entry.position()[1],
                        effect,
                        packed(entry.color()),
                        packed(entry.highlight()),
                        new Title.Timing(entry.fadeIn(), entry.highlightTime(), entry.hold(), entry.fadeOut())));
    }

    private static int packed(int[] color) {
        return (color[0] & 255) << 16 | (color[1] & 255) << 8 | color[2] & 255;
    }
}

package src2mc.core.logic.touch;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;

/**
 * {@code point_servercommand} and {@code point_clientcommand}. Their text is never run. It is only searched for a
 * level change.
 */
final class Console extends Entity {
    private static final Pattern LEVEL_CHANGE =
            Pattern.compile("(?:^|;)\\s*+(?:changelevel|map)\\s++\"?([\\w./-]{1,128})", Pattern.CASE_INSENSITIVE);

    Console(Birth birth) {
        super(birth);
    }

    /** The player who set a chain off, or else all. */
    static List<Player> meant(Logic logic, Input given) {
        return given.activator() instanceof Player player ? List.of(player) : logic.players();
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("command") ? this::read : super.input(input);
    }

    private void read(Input in) {
        Matcher change = LEVEL_CHANGE.matcher(in.value());
        if (change.find()) {
            meant(logic, in).forEach(player -> logic.host().changeLevel(player, change.group(1), null));
        } else {
            logic.tally().missed(this, "command");
        }
    }
}

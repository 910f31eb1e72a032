package src2mc.core.logic;

import java.util.List;
import src2mc.core.logic.rules.Globals;

/** What a running map asks of the server. */
public interface Host {
    /** A line for the operators, with a stable code. Each is given once. */
    void warn(String line);

    /** The states that maps share. A host that keeps none has each forgotten at once. */
    default Globals globals() {
        return new Globals();
    }

    /** Asks for a player to be taken to another map after this step. {@code landmark} may be null. */
    default void changeLevel(Player player, String map, Entity landmark) {}

    /** Called as an event arrives, with whom it reaches. */
    default void trace(Event event, List<Entity> receivers) {}
}

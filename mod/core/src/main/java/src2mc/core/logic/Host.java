package src2mc.core.logic;

import java.util.List;

/** What a running map asks of the server. */
public interface Host {
    /** A line for the operators, with a stable code. Each is given once. */
    void warn(String line);

    /** Called as an event arrives, with whom it reaches. */
    default void trace(Event event, List<Entity> receivers) {}
}

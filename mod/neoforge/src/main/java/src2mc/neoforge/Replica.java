package src2mc.neoforge;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import src2mc.core.net.Mirrors;
import src2mc.core.rig.Berths;
import src2mc.core.rig.Footing;
import src2mc.core.world.Index;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

/** What a client knows of one level. Its main thread changes it, and any thread may ask for its collision. */
public final class Replica {
    private record Letter(Channel channel, byte[] message, Consumer<String> hangUp) {}

    private final Mirrors mirrors = new Mirrors();
    private final Queue<Letter> inbox = new ArrayDeque<>();
    private Berths berths = Berths.NONE;
    private volatile Scenery scenery = Scenery.EMPTY;
    private volatile Footing footing = Footing.EMPTY;

    public Mirrors mirrors() {
        return mirrors;
    }

    public Scenery scenery() {
        return scenery;
    }

    Footing footing() {
        return footing;
    }

    /** Messages come between frames. The logic's wait for the next tick, since frames blend from tick to tick. */
    void receive(Channel channel, byte[] message, Consumer<String> hangUp) {
        Letter letter = new Letter(channel, message, hangUp);
        if (channel == Channel.INDEX) {
            read(letter);
        } else {
            inbox.add(letter);
        }
    }

    /** Call it before the game's own tick. */
    public void tick() {
        mirrors.rest();
        while (!inbox.isEmpty()) {
            read(inbox.remove());
        }
        join(scenery.index());
    }

    private void read(Letter letter) {
        try {
            switch (letter.channel) {
                case INDEX -> join(scenery.index().apply(letter.message));
                case BERTHS -> berths = Berths.decode(letter.message);
                default -> mirrors.apply(letter.message);
            }
        } catch (Refusal malformed) {
            letter.hangUp.accept(malformed.getMessage());
        } catch (IllegalArgumentException malformed) {
            letter.hangUp.accept(malformed.getMessage() + "; use the server's version of src2mc");
        }
    }

    private void join(Index index) {
        scenery = scenery.with(Src2mc.LIBRARY.current(), index);
        footing = footing.with(footing.bodies().with(scenery, mirrors), berths);
    }
}

package src2mc.core.play;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import src2mc.core.logic.News;
import src2mc.core.net.Cue;
import src2mc.core.net.Described;
import src2mc.core.net.Message;
import src2mc.core.net.Mirrors;
import src2mc.core.net.Protocol;

/** Tells a world's clients what its maps do, and knows which of them have yet to be told everything. */
final class Audience {
    /** Minecraft refuses a packet of over 1 MiB. */
    static final int MOST_BYTES = 1_000_000;

    private final Mirrors mirrors = new Mirrors();
    /** By placement, who has its whole state. */
    private final Map<Integer, Set<UUID>> informed = new HashMap<>();

    private final SortedSet<Integer> stopped = new TreeSet<>();
    /** The placements that have run and no longer do. */
    private final SortedSet<Integer> ended = new TreeSet<>();

    private Set<UUID> present = Set.of();
    private List<? extends Participant> members = List.of();

    Mirrors mirrors() {
        return mirrors;
    }

    /** Starts a tick. One who has been away for a tick knows nothing. */
    void gather(List<? extends Participant> participants, Set<UUID> ids) {
        members = participants;
        for (Participant member : members) {
            if (!present.contains(member.id())) {
                // One who was dead still holds what they knew then.
                ended.forEach(placement -> member.send(Protocol.encode(new Message.Stopped(placement))));
            }
        }
        present = ids;
        informed.values().forEach(known -> known.retainAll(ids));
        mirrors.rest();
    }

    void forget(UUID who) {
        informed.values().forEach(known -> known.remove(who));
    }

    /** Clients hear of it at the end of the tick, unless it has started again by then. */
    void stop(int placement) {
        informed.remove(placement);
        stopped.add(placement);
    }

    void tell(Showing showing, boolean hasStepped) {
        News news = showing.logic().news();
        List<Described> changes = news.takeChanges();
        List<News.Addressed> cues = news.takeCues();
        boolean isNew = !informed.containsKey(showing.id());
        Set<UUID> known = informed.computeIfAbsent(showing.id(), absent -> new HashSet<>());
        Message.Update common = update(showing, isNew, changes, List.of());
        mirrors.apply(common);
        stopped.remove(showing.id());
        ended.remove(showing.id());
        List<byte[]> encoded = null;
        for (Participant member : members) {
            List<Cue> own = cuesFor(member, cues);
            if (known.add(member.id())) {
                encode(update(showing, true, news.all(), own)).forEach(member::send);
            } else if (!own.isEmpty()) {
                encode(update(showing, false, changes, own)).forEach(member::send);
            } else if (hasStepped || !changes.isEmpty()) {
                encoded = encoded == null ? encode(common) : encoded;
                encoded.forEach(member::send);
            }
        }
    }

    /** Ends a tick. */
    void tellStops() {
        while (!stopped.isEmpty()) {
            Message.Stopped message = new Message.Stopped(stopped.removeFirst());
            ended.add(message.placement());
            mirrors.apply(message);
            members.forEach(member -> member.send(Protocol.encode(message)));
        }
    }

    private static List<Cue> cuesFor(Participant member, List<News.Addressed> cues) {
        return cues.stream()
                .filter(cue -> cue.listener() == null || cue.listener().equals(member.id()))
                .map(News.Addressed::cue)
                .toList();
    }

    private static Message.Update update(Showing showing, boolean isFresh, List<Described> changes, List<Cue> cues) {
        String hash = isFresh ? Showing.entitiesHash(showing.placed().map()) : "";
        return new Message.Update(showing.id(), isFresh, hash, showing.logic().stepTime(), changes, cues);
    }

    /** Halves an update until each part fits. Facts come before cues, as they do within one. */
    static List<byte[]> encode(Message.Update update) {
        byte[] whole = Protocol.encode(update);
        List<Described> changes = update.changes();
        List<Cue> cues = update.cues();
        if (whole.length <= MOST_BYTES) {
            return List.of(whole);
        }
        int half = (changes.size() + cues.size()) / 2;
        if (half == 0) {
            throw new IllegalStateException("one entity's state does not fit in a message");
        }
        int early = Math.min(half, changes.size());
        Message.Update first = new Message.Update(
                update.placement(),
                update.isFresh(),
                update.entities(),
                update.time(),
                changes.subList(0, early),
                cues.subList(0, half - early));
        Message.Update second = new Message.Update(
                update.placement(),
                false,
                "",
                update.time(),
                changes.subList(early, changes.size()),
                cues.subList(half - early, cues.size()));
        return Stream.concat(encode(first).stream(), encode(second).stream()).toList();
    }
}

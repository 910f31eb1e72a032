package src2mc.viewer.game;

import com.google.gson.Gson;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.world.Refusal;

/**
 * A saved game, which is JSON. Blocks that were broken or placed are not in it.
 *
 * @param maps in the order in which they were placed
 * @param logic what {@link Director#save} gave, in Base64; or null if the logic was off
 */
record Save(int version, List<Site> maps, String logic, List<Person> players) {
    private static final int VERSION = 1;
    private static final Gson GSON = new Gson();

    record Site(MapName map, Cell origin) {
        Site {
            Objects.requireNonNull(map.campaign());
            Objects.requireNonNull(map.map());
            Objects.requireNonNull(origin);
        }
    }

    record Person(Player.State body, double health) {
        Person {
            Objects.requireNonNull(body);
        }
    }

    Save {
        maps = List.copyOf(maps);
        players = List.copyOf(players);
        if (version != VERSION || maps.isEmpty() || players.isEmpty()) {
            throw new IllegalArgumentException();
        }
    }

    static Save of(List<Site> maps, Optional<byte[]> logic, List<Seat> seats) {
        List<Person> players = seats.stream()
                .map(seat -> new Person(seat.player().state(), seat.health()))
                .toList();
        return new Save(
                VERSION, maps, logic.map(Base64.getEncoder()::encodeToString).orElse(null), players);
    }

    static Save parse(String text) throws Refusal {
        try {
            Save save = GSON.fromJson(text, Save.class);
            save.director();
            return save;
        } catch (RuntimeException malformed) {
            throw new Refusal(
                    "bad_save", "this is no saved game of this viewer, or it is damaged; load another, or save anew");
        }
    }

    Optional<byte[]> director() {
        return Optional.ofNullable(logic).map(Base64.getDecoder()::decode);
    }

    String text() {
        return GSON.toJson(this);
    }
}

package src2mc.core.logic.sound;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Keys;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.net.Fact;
import src2mc.core.table.Sounds;

/** {@code env_soundscape}, its proxy and its triggerable form. Each client chooses among them for itself. */
final class EnvSoundscape extends Entity {
    static final List<String> CLASSES = List.of("env_soundscape", "env_soundscape_proxy", "env_soundscape_triggerable");

    private static final int POSITIONS = 8;
    private static final double POLL = 0.25;

    /** One choice for each player serves all the soundscapes that ask in the same tick. */
    private static final class Poll {
        final SoundscapeChoice choice;
        double time = -1;

        Poll(Logic logic) {
            choice = new SoundscapeChoice(logic.map());
        }
    }

    private float radius = keys.number("radius");

    private String soundscape = "";
    private boolean isEnabled;
    private List<Scape.Mark> marks = new ArrayList<>();
    private List<Scape.Claim> claims = new ArrayList<>();
    /** The players whose current soundscape it is. It is kept only in maps that have a use for {@code OnPlay}. */
    private List<Entity> hearers = new ArrayList<>();

    EnvSoundscape(Birth birth) {
        super(birth);
        isEnabled = !keys.isOn("startdisabled");
    }

    @Override
    protected void activate() {
        Keys main = logic.first(keys.text("mainsoundscapename")) instanceof EnvSoundscape other ? other.keys() : keys;
        soundscape = Sounds.key(main.text("soundscape"));
        for (int position = 0; position < POSITIONS; position++) {
            String target = main.text("position" + position);
            Entity marker = target.isEmpty() ? null : logic.first(target, this, new Input("", this, this));
            if (marker != null) {
                marks.add(new Scape.Mark(position, marker.origin()));
            }
        }
        if (!connections("onplay").isEmpty()) {
            after(0, "poll");
        }
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        radius = keys.number("radius");
        if (key.equals("startdisabled")) {
            setEnabled(!keys.isOn(key));
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "enable", "disable" -> in -> setEnabled(input.equals("enable"));
            case "toggleenabled" -> in -> setEnabled(!isEnabled);
            default -> super.input(input);
        };
    }

    private void setEnabled(boolean isOn) {
        isEnabled = isOn;
        changed();
    }

    /** A player has come into one of its triggers. */
    void claim(Player player) {
        claims.removeIf(claim -> claim.player().equals(player.who().toString()));
        claims.add(new Scape.Claim(player.who().toString(), logic.time()));
        changed();
        playTo(player);
    }

    /** A player has left it, and hears that of the trigger entered last among those that they are still in. */
    void release(Player player) {
        claims.removeIf(claim -> claim.player().equals(player.who().toString()));
        hearers.remove(player);
        changed();
        all().stream()
                .filter(other -> other.claimedSince(player) >= 0)
                .max(Comparator.comparingDouble(other -> other.claimedSince(player)))
                .ifPresent(other -> other.playTo(player));
    }

    private double claimedSince(Player player) {
        return claims.stream()
                .filter(claim -> claim.player().equals(player.who().toString()))
                .mapToDouble(Scape.Claim::since)
                .findAny()
                .orElse(-1);
    }

    private void playTo(Player player) {
        all().forEach(other -> other.hearers.removeIf(hearer -> hearer == player || hearer.isRemoved()));
        hearers.add(player);
        fire("onplay", this);
    }

    @Override
    protected void timer(String timer) {
        Poll poll = logic.shared(Poll.class, Poll::new);
        if (poll.time != logic.time()) {
            poll.time = logic.time();
            logic.players().forEach(player -> chooseFor(player, poll.choice));
        }
        if (!connections("onplay").isEmpty()) {
            after(POLL, timer);
        }
    }

    private void chooseFor(Player player, SoundscapeChoice choice) {
        SortedMap<Integer, Scape> scapes = new TreeMap<>();
        int current = SoundscapeChoice.NONE;
        for (EnvSoundscape one : all()) {
            scapes.put(one.id(), one.scape());
            current = one.hearers.contains(player) ? one.id() : current;
        }
        int chosen = choice.choose(scapes, current, player.avatar().eye());
        if (chosen != current) {
            ((EnvSoundscape) logic.entity(chosen)).playTo(player);
        }
    }

    private List<EnvSoundscape> all() {
        return CLASSES.stream()
                .flatMap(name -> logic.ofClass(name).stream())
                .filter(EnvSoundscape.class::isInstance)
                .map(EnvSoundscape.class::cast)
                .toList();
    }

    private Scape scape() {
        return new Scape(soundscape, origin(), radius, isEnabled, List.copyOf(marks), List.copyOf(claims));
    }

    @Override
    protected void describe(Consumer<Fact> facts) {
        super.describe(facts);
        facts.accept(scape());
    }
}

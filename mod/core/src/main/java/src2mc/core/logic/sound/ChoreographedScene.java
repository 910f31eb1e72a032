package src2mc.core.logic.sound;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Text;
import src2mc.core.table.Story;

/** {@code logic_choreographed_scene}: its lines, triggers and flow. Its actors speak, but do not move. */
final class ChoreographedScene extends Entity {
    private static final int TRIGGERS = 16;
    private static final double TALKING = 80;
    private static final String NEXT = "next";
    private static final String RESUME = "resume";
    private static final String CANCEL = "cancel";

    /** The one that it last started with, which {@code AddOutput} does not change while it plays. */
    private String sceneFile;

    private transient Timeline timeline;

    private boolean isPlaying;
    private boolean isPaused;
    private boolean isComplete;
    private Entity activator;
    /** The map's time at which the scene's was 0. */
    private double zero;

    private double pausedAt;
    private int next;
    /** How often each loop, by its index, has gone back. */
    private TreeMap<Integer, Integer> repeats = new TreeMap<>();
    /** The last line of each actor, by the actor's ID. */
    private TreeMap<Integer, String> lines = new TreeMap<>();

    ChoreographedScene(Birth birth) {
        super(birth);
        sceneFile = keys.text("scenefile");
    }

    /** Null if the bundle has no such scene. */
    private Timeline timeline() {
        if (timeline == null) {
            timeline = Timeline.of(logic.map().story(), sceneFile);
        }
        return timeline;
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "start" -> in -> start(in.activator());
            case "pause" -> in -> pause();
            case "resume" -> in -> resume();
            case "cancel" -> in -> abandon();
            case "trigger" -> in -> trigger(in.integer(), this);
            default -> super.input(input);
        };
    }

    private void start(Entity by) {
        if (!isPlaying && !sceneFile.equals(keys.text("scenefile"))) {
            sceneFile = keys.text("scenefile");
            timeline = null;
        }
        if (timeline() != null && !isPlaying) {
            isPlaying = true;
            isPaused = false;
            isComplete = false;
            activator = by;
            zero = logic.time();
            next = 0;
            repeats.clear();
            lines.clear();
            fire("onstart", this);
            after(0, NEXT);
        }
    }

    /** It also holds a section, which would go on by itself. */
    private void pause() {
        if (isPlaying && !isPaused) {
            isPaused = true;
            pausedAt = logic.time() - zero;
        }
        cancelTimers();
    }

    private void resume() {
        if (isPlaying && isPaused) {
            isPaused = false;
            zero = logic.time() - pausedAt;
            cancelTimers();
            after(0, NEXT);
        }
    }

    private void abandon() {
        if (isPlaying) {
            isPlaying = false;
            cancelTimers();
            lines.forEach((actor, line) ->
                    Optional.ofNullable(logic.entity(actor)).ifPresent(speaker -> Emitter.stop(speaker, line)));
            fire("oncanceled", this);
        }
    }

    private void cancelTimers() {
        List.of(NEXT, RESUME, CANCEL).forEach(this::cancel);
    }

    @Override
    protected void timer(String timer) {
        if (timeline() == null || timer.equals(CANCEL)) {
            abandon();
        } else if (timer.equals(RESUME)) {
            resume();
        } else {
            advance();
        }
    }

    private void advance() {
        double now = logic.time() - zero;
        double due = now + Logic.TICK / 2;
        List<Timeline.Moment> moments = timeline().moments();
        while (next < moments.size() && moments.get(next).time() <= due) {
            if (!perform(moments.get(next++))) {
                return;
            }
        }
        if (next >= moments.size() && timeline().end() <= due) {
            isPlaying = false;
            complete();
        } else {
            after((next < moments.size() ? moments.get(next).time() : timeline().end()) - now, NEXT);
        }
    }

    /** Says whether the scene goes straight on. */
    private boolean perform(Timeline.Moment moment) {
        Story.Beat beat = moment.beat();
        String parameter = beat.parameters().getFirst();
        switch (beat.kind()) {
            case "speak" -> speak(actor(moment.actor()), beat);
            case "firetrigger" ->
                trigger(Text.integer(parameter), Objects.requireNonNullElse(actor(moment.actor()), this));
            case "loop" -> {
                return !loopBack(moment, Text.number(parameter));
            }
            case "section" -> {
                hold(Text.lower(parameter).strip().split("\\s+"));
                return false;
            }
            default -> complete();
        }
        return true;
    }

    private void speak(Entity actor, Story.Beat beat) {
        if (actor == null) {
            return;
        }
        if (beat.plays() != null) {
            Emitter.playUncaptioned(actor, Sound.of(beat.plays()).on("voice").atLevel(TALKING));
            lines.put(actor.id(), beat.plays());
        }
        if (beat.caption() != null) {
            double seconds = beat.end() == null ? 0 : beat.end() - beat.start();
            Captions.showAll(logic, beat.caption(), seconds);
        }
    }

    private boolean loopBack(Timeline.Moment moment, double time) {
        int most = Objects.requireNonNullElse(moment.beat().loops(), -1);
        int done = repeats.getOrDefault(next, 0);
        if (time >= moment.time() || most >= 0 && done >= most) {
            return false;
        }
        repeats.put(next, done + 1);
        zero += Math.max(Logic.TICK, moment.time() - time);
        next = timeline().indexAt(time);
        after(0, NEXT);
        return true;
    }

    /** A plain section waits for its actors to finish moving. None moves, so only a {@code Pause} keeps it waiting. */
    private void hold(String[] words) {
        pause();
        boolean isTimed = words.length == 3 && words[0].equals("automate") && Text.number(words[2]) > 0;
        after(isTimed ? Text.number(words[2]) : 0, isTimed && words[1].equals(CANCEL) ? CANCEL : RESUME);
    }

    private void complete() {
        if (!isComplete) {
            isComplete = true;
            fire("oncompletion", this);
        }
    }

    private void trigger(int number, Entity by) {
        if (number >= 1 && number <= TRIGGERS) {
            fire("ontrigger" + number, by);
        }
    }

    /** Or null. */
    private Entity actor(String written) {
        String name = Text.lower(written);
        String meant = name.startsWith("!target") ? keys.text(name.substring(1)) : name;
        if (meant.isEmpty()) {
            return null;
        }
        return logic.first(meant.equalsIgnoreCase("player") ? "!player" : meant, this, new Input("", activator, this));
    }
}

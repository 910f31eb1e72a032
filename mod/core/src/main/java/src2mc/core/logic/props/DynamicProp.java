package src2mc.core.logic.props;

import java.util.function.Consumer;
import src2mc.core.animation.Playback;
import src2mc.core.animation.Repertoire;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Text;

/**
 * {@code prop_dynamic}. Source's thinks every seventh tick while it plays, and notices the end of a sequence one think
 * late. Maps are timed by that, so this one keeps the beat, but wakes only for the thinks that do something.
 */
class DynamicProp extends AnimatedProp {
    private static final int STARTS_WITHOUT_COLLISION = 256;
    private static final String THINK = "animation think";
    private static final double BEAT = 7 * Logic.TICK;
    private static final double NEVER = Double.POSITIVE_INFINITY;

    private boolean isRandom;

    private String defaultAnimation;
    private int goal = Repertoire.NONE;
    private boolean isForward = true;

    /** The time of one of its thinks. The others follow at each {@link #BEAT}. */
    private double firstThink = NEVER;

    private double nextRandom = NEVER;

    DynamicProp(Birth birth) {
        super(birth);
        isRandom = keys.isOn("randomanimation");
        defaultAnimation = keys.text("defaultanim");
    }

    @Override
    protected void spawn() {

        if (className().equals("dynamic_prop") || className().equals("prop_dynamic_override")) {
            rename(name(), "prop_dynamic");
        }
        setVisible(!keys.isOn("startdisabled"));
        setSolid(!hasFlag(STARTS_WITHOUT_COLLISION));
        if (isRandom && hasSequences()) {
            drawNextRandom();
            sleepUntilRandom();
        } else if (!defaultAnimation.isEmpty()) {
            setAnimation(defaultAnimation);
        }
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("defaultanim")) {
            defaultAnimation = keys.text(key);
        } else if (key.equals("randomanimation")) {
            isRandom = keys.isOn(key);
            nextRandom = NEVER;
            if (isRandom && hasSequences()) {
                drawNextRandom();
            }
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "enable", "turnon" -> in -> setVisible(true);
            case "disable", "turnoff" -> in -> setVisible(false);
            case "enablecollision" -> in -> setSolid(true);
            case "disablecollision" -> in -> setSolid(false);
            case "setanimation" -> in -> setAnimation(in.value());
            case "setanimationnoreset" ->
                in -> {
                    if (animated() == null || !sequence().name().equals(Text.lower(in.value()))) {
                        setAnimation(in.value());
                    }
                };
            case "setdefaultanimation" -> in -> defaultAnimation = in.value();
            case "setplaybackrate" -> in -> resume(cycle(), in.number());
            case "setcycle" ->
                in -> resume(Math.clamp(in.number(), 0, 1), playing().rate());
            default -> super.input(input);
        };
    }

    /** Plays a sequence or an activity. As in Source, one that the model lacks gives sequence 0 and no output. */
    private void setAnimation(String name) {
        int sequence = findSequence(name);
        if (sequence != Repertoire.NONE) {
            head(sequence);
            fire("onanimationbegun", null);
        } else if (playing().sequence() != 0) {
            play(0, cycle(), firstThink == NEVER ? 0 : playing().rate());
            awaitThink();
        }
    }

    /** Only a prop that thinks advances, so a rate does not start one that has finished. */
    private void resume(double cycle, float rate) {
        seek(cycle, firstThink == NEVER ? 0 : rate);
        awaitThink();
    }

    private void head(int sequence) {
        goal = sequence;
        repertoire.towards(goal, playing(), logic.time()).ifPresent(step -> {
            isForward = step.isForward();
            play(step.sequence(), isForward ? 0 : Repertoire.END, isForward ? 1 : -1);
        });
        firstThink = firstThink == NEVER ? logic.time() + BEAT : firstThink;
        awaitThink();
    }

    /** The first think that is not before a time, and is yet to come. */
    private double thinkFrom(double time) {
        double from = Math.max(time, logic.time() + Logic.TICK);
        return firstThink + Math.max(0, Math.ceil((from - firstThink - INSTANT) / BEAT)) * BEAT;
    }

    /** From when on a think finds that the sequence is over. */
    private double overAt() {
        if (goal == Repertoire.NONE || sequence().loops()) {
            return NEVER;
        }
        Playback playing = playing();
        boolean isOnward = isForward ? playing.rate() > 0 : playing.rate() < 0;
        boolean hasBegunOver = isForward ? playing.cycle() >= Repertoire.END : playing.cycle() <= 0;
        if (hasBegunOver && (isOnward || playing.rate() == 0)) {
            return playing.time();
        }
        return isOnward ? playing.timeAt(sequence(), isForward ? Repertoire.END : 0) + BEAT : NEVER;
    }

    private void awaitThink() {
        at(firstThink == NEVER ? NEVER : thinkFrom(Math.min(overAt(), nextRandom)), THINK);
    }

    @Override
    protected void timer(String timer) {
        if (!timer.equals(THINK)) {
            super.timer(timer);
            return;
        }
        if (nextRandom <= logic.time() + INSTANT) {
            play(repertoire.pick("act_idle", logic.dice()), sequence().loops() ? cycle() : 0, 1);
            fire("onanimationbegun", null);
            drawNextRandom();
        }
        if (overAt() > logic.time() + INSTANT) {
            awaitThink();
        } else if (playing().sequence() != goal) {
            head(goal);
        } else {
            finish();
        }
    }

    private void finish() {
        fire("onanimationdone", null);
        firstThink = NEVER;
        if (isRandom) {
            sleepUntilRandom();
        } else if (!defaultAnimation.isEmpty()) {
            setAnimation(defaultAnimation);
        }
    }

    private void drawNextRandom() {
        nextRandom = logic.time() + logic.dice().between(keys.number("minanimtime"), keys.number("maxanimtime"));
    }

    /** Source waits for the map's time as if it were a delay, and so adds the clock twice. */
    private void sleepUntilRandom() {
        firstThink = logic.time() + Math.round((Math.max(0, nextRandom) + 0.1) / Logic.TICK) * Logic.TICK;
        awaitThink();
    }
}

package src2mc.core.logic.movers;

import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Vec3;

/** {@code func_door}, {@code func_door_rotating} and {@code func_water}. */
final class Door extends Lockable {
    /** The old way to start open, which swaps what its outputs call open and closed. */
    private static final int INVERTED = 1;

    private static final int PASSABLE = 4 | 8;
    private static final int ONE_WAY = 16;
    private static final int TOGGLES = 32;
    private static final int USE_OPENS = 256;
    private static final int TOUCH_OPENS = 1024;
    private static final int IGNORES_USE = 32_768;
    private static final int USABLE_WHILE_MOVING = 65_536;
    private static final int MOST_MATES = 64;

    private Vec3 shut = Vec3.ZERO;
    private Vec3 open = Vec3.ZERO;
    private double speed;
    private boolean isNumb;

    Door(Birth birth, boolean turns) {
        super(birth, turns, 1);
        speed = numberOr("speed", 100);
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(!hasFlag(PASSABLE) && !isWater());
        shut = place();
        open = shut.plus(turns ? swing() : direction().times(span() - keys.number("lip")));
        if (turns && hasFlag(INVERTED)) {
            shut = open;
            open = place();
            put(shut);
        } else if (hasFlag(INVERTED) || keys.integer("spawnpos") == 1) {
            put(open);
            phase = Phase.OPEN;
        }
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        speed = key.equals("speed") ? keys.number(key) : speed;
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "open" ->
                in -> {
                    if (!phase.isOutward() && !isLocked) {
                        soundUnlocked();
                        open();
                    }
                };
            case "close" ->
                in -> {
                    if (phase != Phase.SHUT) {
                        shut();
                    }
                };
            case "toggle" ->
                in -> {
                    if (!isLocked && !phase.isMoving()) {
                        turnAround();
                    }
                };
            case "setspeed" -> in -> speed = in.number();
            case "settogglestate" -> in -> put(in.integer() == 0 ? open : shut);
            default -> super.input(input);
        };
    }

    @Override
    public boolean isUsable() {
        return hasFlag(USE_OPENS) && !hasFlag(IGNORES_USE);
    }

    @Override
    public void use(Entity activator, Entity caller) {
        chained().forEach(door -> door.useAlone(activator, null));
        useAlone(activator, caller);
    }

    private void useAlone(Entity activator, Entity caller) {
        user = activator;
        boolean isReady = !phase.isMoving() || hasFlag(USABLE_WHILE_MOVING);
        if (activator instanceof Player && !hasFlag(USE_OPENS)) {
            soundLocked();
        } else if (isReady && (!phase.isOutward() || hasFlag(TOGGLES))) {
            work(caller);
        }
    }

    @Override
    boolean feels() {
        return hasFlag(TOUCH_OPENS) || keys.has("chainstodoor");
    }

    @Override
    void touch(Player player) {
        if (!isNumb) {
            chained().forEach(door -> door.touchAlone(player));
            touchAlone(player);
        }
    }

    private void touchAlone(Player player) {
        if (!isNumb && hasFlag(TOUCH_OPENS)) {
            user = player;
            if (!isAllowed(player)) {
                soundLocked();
            }
            isNumb = work(player);
        }
    }

    /** Says whether it let its user work it. */
    private boolean work(Entity caller) {
        if (isLocked) {
            fire("onlockeduse", new Input("", user, caller), 0);
            soundLocked();
            return false;
        }
        if (!isAllowed(user)) {
            return false;
        }
        if (hasFlag(TOGGLES) && phase == Phase.OPEN) {
            shut();
        } else {
            soundUnlocked();
            if (!phase.isOutward()) {
                open();
            }
        }
        return true;
    }

    private void turnAround() {
        if (phase.isOutward()) {
            shut();
        } else {
            open();
        }
    }

    private void open() {
        setOut(Phase.OPENING, opensBackwards() ? open.times(-1) : open);
        fire("onopen", this);
    }

    private void shut() {
        setOut(Phase.SHUTTING, shut);
        fire("onclose", this);
    }

    private void setOut(Phase way, Vec3 goal) {
        if (!phase.isMoving() && !isMute()) {
            String usual = soundOr("noise1", defaultSound("move"));
            hum(Sound.of(way == Phase.SHUTTING ? soundOr("startclosesound", usual) : usual));
        }
        phase = way;
        cancel("return");
        go(goal, speed);
    }

    /** A door on an upright hinge swings away from its user. */
    private boolean opensBackwards() {
        if (!turns || user == null || user.isRemoved() || hasFlag(ONE_WAY) || axis().y() == 0) {
            return false;
        }
        Vec3 from = user.origin();
        Vec3 nearest = pose().apply(volume().bounds().nearest(pose().inverse().apply(from)));
        return origin().minus(from).cross(nearest.minus(from)).z() > 0;
    }

    @Override
    void arrived() {
        boolean isOpen = phase == Phase.OPENING;
        phase = isOpen ? Phase.OPEN : Phase.SHUT;
        hush();
        if (!isMute()) {
            String usual = soundOr("noise2", defaultSound("arrive"));
            Emitter.play(this, isOpen ? usual : soundOr("closesound", usual));
        }
        if (!isOpen || hasFlag(TOGGLES)) {
            isNumb = false;
        } else if (returns()) {
            after(keys.number("wait"), "return");
        }
        fire(isOpen == hasFlag(INVERTED) ? "onfullyclosed" : "onfullyopen", isOpen ? this : user);
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals("return")) {
            shut();
        }
    }

    @Override
    void startBlocked(Player player) {
        fire(phase == Phase.SHUTTING ? "onblockedclosing" : "onblockedopening", player);
    }

    /** One that waits for ever, or is forced, keeps pressing. Others turn back, and so do those of their name. */
    @Override
    void blocked(Player player, double ticks) {
        boolean isForced = keys.isOn("forceclosed");
        crush(player, keys.number("dmg") * (isForced || !returns() ? ticks : 1));
        if (isForced) {
            return;
        }
        if (returns()) {
            turnAround();
        }
        for (Door mate : doors(name())) {
            if (mate.returns() && mate.phase == Phase.SHUTTING) {
                mate.open();
            } else if (mate.returns()) {
                mate.shut();
            }
        }
    }

    @Override
    void endBlocked() {
        fire(phase == Phase.SHUTTING ? "onunblockedclosing" : "onunblockedopening", this);
    }

    private boolean returns() {
        return keys.number("wait") >= 0;
    }

    private List<Door> chained() {
        return doors(keys.text("chainstodoor"));
    }

    private List<Door> doors(String pattern) {
        return pattern.isEmpty()
                ? List.of()
                : logic.find(pattern, this, new Input("", null, null)).stream()
                        .filter(other -> other != this && other instanceof Door)
                        .limit(MOST_MATES)
                        .map(Door.class::cast)
                        .toList();
    }

    @Override
    String lockSound(String state) {
        return soundOr(state + "_sound", state.equals("locked") ? defaultSound("locked") : "");
    }

    private String defaultSound(String event) {
        return (turns ? "rotdoorsound.default" : "doorsound.default") + event;
    }

    private boolean isMute() {
        return isSilent() || isWater();
    }

    private boolean isWater() {
        return className().equals("func_water");
    }
}

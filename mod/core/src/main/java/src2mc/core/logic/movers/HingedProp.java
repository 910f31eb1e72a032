package src2mc.core.logic.movers;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Sounds;

/** {@code prop_door_rotating}. The first door of a name leads the others, which are worked through it. */
final class HingedProp extends Lockable {
    private static final int STARTS_OPEN = 1;
    private static final int USE_CLOSES = 8192;
    private static final int IGNORES_USE = 32_768;
    private static final int FORWARD = 1;
    private static final int BACKWARD = 2;
    private static final int AJAR = 3;
    private static final int MOST_FOLLOWERS = 64;
    private static final double EXTRA_WAIT = 0.1;

    private Vec3 shut = Vec3.ZERO;
    /** The yaw from shut to open forward. */
    private double swing;

    private double speed;
    private boolean isAjar;
    private HingedProp leader;
    private List<HingedProp> followers = List.of();
    /** Where it was going when another door of its group was blocked, or null. */
    private Vec3 interrupted;

    HingedProp(Birth birth) {
        super(birth, true, 1);
        speed = numberOr("speed", 100);
    }

    @Override
    protected void spawn() {
        super.spawn();
        showHandle();
        shut = place();
        swing = -Math.abs(numberOr("distance", 90));
        int start = hasFlag(STARTS_OPEN) ? FORWARD : keys.integer("spawnpos");
        if (start == FORWARD || start == BACKWARD) {
            put(opened(start == FORWARD));
            phase = Phase.OPEN;
        } else if (start == AJAR) {
            put(keys.vector("ajarangles"));
            isAjar = true;
        }
        swing = isHingedOnTheLeft() ? -swing : swing;
    }

    /** Its handle is a body that only the compiler can work out. */
    private void showHandle() {
        logic.map().props().props().stream()
                .filter(prop -> prop.entity() != null && prop.entity() == source())
                .forEach(prop -> setLook(look().withKey("body", Integer.toString(prop.body()))));
    }

    private boolean isHingedOnTheLeft() {
        Cuboid box = extent().shifted(origin().times(-1));
        Vec3 low = new Vec3(box.min().x(), box.min().y(), 0);
        Vec3 high = new Vec3(box.max().x(), box.max().y(), 0);
        return (low.length() > high.length() ? low : high).dot(pose().turn(new Vec3(0, -1, 0))) > 0;
    }

    @Override
    protected void activate() {
        boolean namesOthers = keys.has("slavename");
        if (name().isEmpty() || leader != null && !namesOthers) {
            return;
        }
        followers = logic.find(namesOthers ? keys.text("slavename") : name(), this, new Input("", null, null)).stream()
                .filter(other -> other != this && other instanceof HingedProp door && door.followers.isEmpty())
                .limit(MOST_FOLLOWERS)
                .map(HingedProp.class::cast)
                .toList();
        followers.forEach(door -> door.leader = this);
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("speed")) {
            speed = keys.number(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "open" -> in -> openIfUnlocked(in.activator(), null);
            case "openawayfrom" -> in -> openIfUnlocked(in.activator(), logic.first(in.value(), this, in));
            case "close" ->
                in -> {
                    if (!isShut()) {
                        fire("onclose", in.activator());
                        shut();
                    }
                };
            case "toggle" ->
                in -> {
                    if (isShut() && !isLocked) {
                        open(null);
                    } else if (phase == Phase.OPEN) {
                        shut();
                    }
                };
            case "setspeed" -> in -> setSpeed(in.number());
            case "setrotationdistance" -> in -> swing = -Math.abs(in.number() == 0 ? 90 : in.number());
            case "skin" -> in -> setLook(look().withKey(input, in.value()));
            case "enable", "turnon" -> in -> setVisible(true);
            case "disable", "turnoff" -> in -> setVisible(false);
            case "enablecollision", "disablecollision" -> in -> setSolid(input.equals("enablecollision"));
            default -> super.input(input);
        };
    }

    private void setSpeed(double next) {
        speed = next;
        if (goal() != null) {
            go(goal(), speed);
        }
    }

    @Override
    public boolean isUsable() {
        return !hasFlag(IGNORES_USE);
    }

    @Override
    public void use(Entity activator, Entity caller) {
        head().work(activator, caller);
    }

    private HingedProp head() {
        HingedProp head = this;
        while (head.leader != null && !head.leader.isRemoved()) {
            head = head.leader;
        }
        return head;
    }

    private void work(Entity activator, Entity caller) {
        boolean isAtRest = isShut() || phase == Phase.OPEN && hasFlag(USE_CLOSES);
        if (isAtRest && isLocked) {
            soundLocked();
            fire("onlockeduse", new Input("", activator, caller), 0);
            return;
        }
        if (isAtRest) {
            soundUnlocked();
        }
        if (!phase.isOutward()) {
            user = activator;
            open(blocker() == null ? activator : blocker());
        } else if (hasFlag(USE_CLOSES)) {
            user = activator;
            shut();
        }
    }

    /** As in Source, the input fires {@code OnOpen} once for its activator, and the move once more. */
    private void openIfUnlocked(Entity activator, Entity awayFrom) {
        if (!isLocked && !phase.isOutward()) {
            soundUnlocked();
            fire("onopen", activator);
            open(awayFrom);
        }
    }

    private void open(Entity awayFrom) {
        if (!phase.isOutward() && !isRemoved()) {
            int only = keys.integer("opendir");
            boolean isInFront =
                    awayFrom != null && awayFrom.origin().minus(origin()).dot(pose().forward()) > 0;
            setOut(Phase.OPENING, opened(only == FORWARD || only != BACKWARD && !isInFront));
            fire("onopen", this);
            for (HingedProp door : followers) {
                door.user = user;
                door.open(awayFrom);
            }
        }
    }

    private void shut() {
        if (!isShut() && phase != Phase.SHUTTING && !isRemoved()) {
            setOut(Phase.SHUTTING, shut);
            fire("onclose", this);
            followers.forEach(HingedProp::shut);
        }
    }

    private void setOut(Phase way, Vec3 goal) {
        phase = way;
        isAjar = false;
        interrupted = null;
        cancel("return");
        creak();
        go(goal, speed);
    }

    @Override
    void arrived() {
        boolean isOpen = phase == Phase.OPENING;
        phase = isOpen ? Phase.OPEN : Phase.SHUT;
        hush();
        if (!isSilent()) {
            Emitter.play(this, sound(isOpen ? "open" : "close"));
        }
        if (isOpen && keys.number("returndelay") != -1) {
            after(keys.number("returndelay") + EXTRA_WAIT, "return");
        }
        fire(isOpen ? "onfullyopen" : "onfullyclosed", isOpen ? this : user);
        user = null;
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals("return") && isDoorwayClear()) {
            shut();
        } else if (timer.equals("return")) {
            after(keys.number("returndelay") + EXTRA_WAIT, "return");
        }
    }

    private boolean isDoorwayClear() {
        Cuboid whenShut = volume().bounds().at(Pose.of(local().origin(), shut).then(frame()));
        Cuboid swept = extent().union(whenShut);
        return logic.players().stream()
                .noneMatch(player ->
                        Contacts.isBodily(player) && Contacts.body(player).overlaps(swept));
    }

    /** A blocked door presses on without harm, and the others of its group wait for it. */
    @Override
    void startBlocked(Player player) {
        for (HingedProp door : group()) {
            door.hush();
            door.fire(door.phase == Phase.SHUTTING ? "onblockedclosing" : "onblockedopening", player);
            if (door != this && door.goal() != null && door.blocker() == null) {
                door.interrupted = door.goal();
                door.halt();
            }
        }
    }

    @Override
    void endBlocked() {
        head().fire(phase == Phase.SHUTTING ? "onunblockedclosing" : "onunblockedopening", head());
        creak();
        for (HingedProp door : group()) {
            if (door.interrupted != null) {
                door.setOut(door.phase, door.interrupted);
            }
        }
    }

    private List<HingedProp> group() {
        return Stream.concat(head().followers.stream(), Stream.of(head()))
                .filter(door -> !door.isRemoved())
                .toList();
    }

    private boolean isShut() {
        return phase == Phase.SHUT && !isAjar;
    }

    private Vec3 opened(boolean isForward) {
        return shut.plus(new Vec3(0, isForward ? swing : -swing, 0));
    }

    private void creak() {
        if (!isSilent()) {
            hum(Sound.of(sound("move")));
        }
    }

    @Override
    String lockSound(String state) {
        return sound(state);
    }

    /** Its own key comes first, then its model's choice for its skin or its handle, then the model's default. */
    private String sound(String event) {
        Map<String, Map<String, String>> options =
                logic.map().sounds().doors().getOrDefault(Sounds.key(keys.text("model")), Map.of());
        String group = event.endsWith("locked") ? "hardware" + keys.integer("hardware") : "skin" + look().skin();
        String usual = options.getOrDefault("defaults", Map.of()).getOrDefault(event, "");
        return soundOr(
                "sound" + event + "override",
                options.getOrDefault(group, Map.of()).getOrDefault(event, usual));
    }
}

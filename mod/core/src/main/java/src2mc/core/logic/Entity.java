package src2mc.core.logic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import src2mc.core.net.Appearance;
import src2mc.core.net.Fact;
import src2mc.core.net.Usable;
import src2mc.core.space.Pose;

/**
 * A running entity. This class itself stands for each class that we do not know, and has the inputs that all share.
 *
 * <p>A saved game is loaded by calling the constructor and then setting every field that is neither final nor
 * transient, by its name. So a constructor only reads keys, whatever changes is in such a field, and a field's name is
 * part of the saved format. Fields may hold numbers, text, enums, entities, and records, arrays, lists and sorted maps
 * of those.
 */
public non-sealed class Entity extends Node {
    private static final int MOST_CONNECTIONS = 4096;

    protected final Logic logic;
    protected final Keys keys;
    /** Whether {@link News} is to look at it, and what that last told of it. */
    transient boolean isNews;

    transient List<Fact> told = List.of();

    private final int id;
    private final int source;

    private String name;
    private String className;
    private int spawnFlags;
    private Appearance.Look look;
    private boolean isSolid = true;
    private boolean isRemoved;
    private TreeMap<String, List<Connection>> outputs = new TreeMap<>();

    public Entity(Birth birth) {
        super(Pose.of(birth.keys().vector("origin"), birth.keys().vector("angles")));
        logic = birth.logic();
        keys = birth.keys();
        id = birth.id();
        source = birth.source();
        name = Text.lower(keys.text("targetname"));
        className = Text.lower(keys.text("classname"));
        spawnFlags = keys.integer("spawnflags");
        look = Appearance.Look.of(keys);
    }

    /** Called before any entity of a new map has spawned. */
    protected void prepare() {}

    /** Called once, when parents are linked but others may not have spawned. */
    protected void spawn() {}

    /** Called once, when all that came with it have spawned. */
    protected void activate() {}

    /** Called when a timer that {@link #after} set runs out. */
    protected void timer(String timer) {}

    /** Called in each step while {@link #setMoving} is on, after that step's timers and events. */
    protected void move() {}

    /** Called as it leaves the map. */
    protected void removed() {}

    /** Called when {@code AddOutput} has set a key. Overrides must call this. */
    protected void keyChanged(String key) {
        switch (key) {
            case "targetname" -> rename(Text.lower(keys.text(key)), className);
            case "classname" -> rename(name, Text.lower(keys.text(key)));
            case "spawnflags" -> spawnFlags = keys.integer(key);
            case "origin" -> setPose(pose().at(keys.vector(key)));
            case "angles" -> setPose(Pose.of(origin(), keys.vector(key)));
            case "solid" -> setSolid(keys.isOn(key));
            default -> setLook(look.withKey(key, keys.text(key)));
        }
    }

    /** Tells all that clients must know of it. Overrides must call this, and {@link #changed} when it differs. */
    protected void describe(Consumer<Fact> facts) {
        if (hasModel()) {
            facts.accept(new Appearance(pose(), look, isSolid));
            if (isUsable()) {
                facts.accept(new Usable(BrushVolume.of(logic, this).bounds()));
            }
        }
    }

    /**
     * What an input, in lower case, does; or null if we do not handle it. Asking changes nothing. Overrides end with
     * this.
     */
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "kill", "killhierarchy" -> in -> remove();
            case "addoutput" -> in -> addOutput(in.value());
            case "fireuser1", "fireuser2", "fireuser3", "fireuser4" ->
                in -> fire("onuser" + input.charAt(input.length() - 1), in.activator());
            case "setparent" -> in -> setParent(logic.first(in.value(), this, in));
            case "clearparent" -> in -> setParent(null);
            case "setparentattachment" -> in -> attach(Text.lower(in.value()), false);
            case "setparentattachmentmaintainoffset" -> in -> attach(Text.lower(in.value()), true);
            case "alpha" -> in -> setLook(look.withKey("renderamt", in.value()));
            case "color" -> in -> setLook(look.withKey("rendercolor", in.value()));
            case "enabledraw", "disabledraw" -> in -> setVisible(input.equals("enabledraw"));
            case "setteam", "teamnum" -> in -> addOutput("teamnum " + in.integer());
            // Contexts choose what NPCs say, and nothing here casts a moving shadow or is thrown by damage.
            case "addcontext",
                    "removecontext",
                    "clearcontext",
                    "enableshadow",
                    "disableshadow",
                    "enabledamageforces",
                    "disabledamageforces" -> in -> {};
            case "use" -> in -> use(in.activator(), in.caller());
            default -> null;
        };
    }

    /** Whether the use key can aim at it now. Call {@link #changed} when that changes. */
    public boolean isUsable() {
        return false;
    }

    /** The use key, or the input {@code Use}. */
    public void use(Entity activator, Entity caller) {}

    /** Some classes of prop have a stock model, and no key for it. */
    private boolean hasModel() {
        return keys.has("model") || className.startsWith("prop_");
    }

    public final boolean handles(String input) {
        return input(input) != null;
    }

    public final Logic logic() {
        return logic;
    }

    public final int id() {
        return id;
    }

    /** See {@link Birth}. */
    public final int source() {
        return source;
    }

    public final Keys keys() {
        return keys;
    }

    /** In lower case, and empty if it has none. */
    public final String name() {
        return name;
    }

    public final String className() {
        return className;
    }

    public final boolean hasFlag(int flag) {
        return (spawnFlags & flag) != 0;
    }

    public final Appearance.Look look() {
        return look;
    }

    public final void setLook(Appearance.Look next) {
        look = next;
        changed();
    }

    public final void setVisible(boolean isVisible) {
        setLook(look.shown(isVisible));
    }

    public final boolean isSolid() {
        return isSolid;
    }

    public final void setSolid(boolean collides) {
        isSolid = collides;
        changed();
    }

    public final boolean isRemoved() {
        return isRemoved;
    }

    @Override
    public final void changed() {
        logic.changed(this);
    }

    @Override
    protected void moved() {
        super.moved();
        logic.disturb(this);
    }

    /** Takes it and its descendants out of the map. What they have fired still arrives. */
    public final void remove() {
        if (!isRemoved) {
            isRemoved = true;
            List.copyOf(children()).forEach(Entity::remove);
            removed();
            setParent(null);
            logic.forget(this);
        }
    }

    /** Sets the timer of this name to run out in so many seconds, and no sooner than the next tick. */
    protected final void after(double seconds, String timer) {
        if (!isRemoved) {
            logic.timers.set(id, timer, logic.tickAfter(seconds));
        }
    }

    protected final void cancel(String timer) {
        logic.timers.cancel(id, timer);
    }

    /** The seconds until a timer runs out, if it is set. */
    protected final OptionalDouble timeLeft(String timer) {
        Long tick = logic.timers.due(id, timer);
        return tick == null ? OptionalDouble.empty() : OptionalDouble.of(tick * Logic.TICK - logic.time());
    }

    protected final void setMoving(boolean isMoving) {
        logic.setMoving(this, isMoving && !isRemoved);
    }

    /** Fires an output, named in lower case. */
    public final void fire(String output, Entity activator) {
        fire(output, new Input("", activator, this), 0);
    }

    public final void fire(String output, Entity activator, String value) {
        fire(output, new Input(value, activator, this), 0);
    }

    /** A connection with a parameter of its own does not wait for the extra {@code delay}, as in Source. */
    public final void fire(String output, Input given, double delay) {
        List<Connection> connections = outputs.getOrDefault(output, List.of());
        for (int at = connections.size() - 1; at >= 0; at--) {
            Connection one = connections.get(at);
            boolean isOwn = !one.parameter().isEmpty();
            Input sent = isOwn ? new Input(one.parameter(), given.activator(), given.caller()) : given;
            logic.send(one.target(), one.input(), sent, one.delay() + (isOwn ? 0 : delay));
            if (one.times() == 1) {
                connections.remove(at);
            } else if (one.times() > 1) {
                connections.set(at, one.spent());
            }
        }
    }

    /** In the map's order, which is the reverse of that in which they fire. */
    public final List<Connection> connections(String output) {
        return Collections.unmodifiableList(outputs.getOrDefault(output, List.of()));
    }

    /** The outputs that have had a connection. */
    public final Set<String> outputs() {
        return Collections.unmodifiableSet(outputs.keySet());
    }

    /** Changes every connection, as a template does to a copy's. */
    public final void reconnect(UnaryOperator<Connection> change) {
        outputs.values().forEach(connections -> connections.replaceAll(change));
    }

    final void connect(String output, Connection connection) {
        List<Connection> connections = outputs.computeIfAbsent(output, absent -> new ArrayList<>());
        if (connections.size() < MOST_CONNECTIONS) {
            connections.add(connection);
        } else {
            logic.warn("too_many_outputs", this + " has " + MOST_CONNECTIONS + " connections of " + output);
        }
    }

    private void addOutput(String text) {
        String[] words = text.split(" ", 2);
        if (words.length < 2) {
            return;
        }
        String key = Text.lower(words[0]);
        boolean soundsLikeOutput = outputs.containsKey(key) || key.startsWith("on") || key.startsWith("out");
        if (Connection.isMeantBy(words[1], soundsLikeOutput)) {
            connect(key, Connection.parse(words[1]));
        } else {
            keys.changed.put(key, words[1].replace(':', ','));
            keyChanged(key);
        }
    }

    protected final void rename(String nextName, String nextClass) {
        logic.names.remove(this);
        name = nextName;
        className = nextClass;
        logic.names.add(this);
    }

    @Override
    public final String toString() {
        return name.isEmpty() ? className + " #" + id : className + " " + name;
    }
}

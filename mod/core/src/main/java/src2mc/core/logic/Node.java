package src2mc.core.logic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/**
 * An entity's place in the map, and in the tree of parents. Poses are in Source's units.
 *
 * <p>See {@link Entity} for which fields are saved.
 */
public abstract sealed class Node permits Entity {
    private static final int MOST_ANCESTORS = 64;

    private Pose local;
    private Entity parent;
    private String attachment = "";
    private List<Entity> children = new ArrayList<>();

    Node(Pose start) {
        local = start;
    }

    /** Has the clients told of it again at the end of the step. */
    public abstract void changed();

    /** Relative to its parent, or to the map if it has none. */
    public final Pose local() {
        return local;
    }

    public final Pose pose() {
        return parent == null ? local : local.then(frame());
    }

    public final Vec3 origin() {
        return pose().origin();
    }

    /** What {@link #local} is relative to. */
    public final Pose frame() {
        if (parent == null) {
            return Pose.IDENTITY;
        }
        Pose mount = attachment.isEmpty() ? null : parent.attachment(attachment);
        return mount == null ? parent.pose() : mount.then(parent.pose());
    }

    /** Where an attachment is now, relative to this entity, or null if it has none of that name. */
    protected Pose attachment(String name) {
        return null;
    }

    /** Called when a child starts to follow one of its attachments. */
    protected void attached() {}

    protected final boolean hasAttachedChildren() {
        return children.stream().anyMatch(child -> !((Node) child).attachment.isEmpty());
    }

    /** A pose that is not finite is ignored. */
    public final void setLocal(Pose next) {
        if (!next.equals(local) && next.origin().isFinite() && Double.isFinite(next.w())) {
            local = next;
            moved();
        }
    }

    public final void setPose(Pose next) {
        setLocal(parent == null ? next : next.then(frame().inverse()));
    }

    /** Called when its pose in the map changes, also through an ancestor. Overrides must call this. */
    protected void moved() {
        changed();
        children.forEach(Node::moved);
    }

    /** Or null. */
    public final Entity parent() {
        return parent;
    }

    public final List<Entity> children() {
        return Collections.unmodifiableList(children);
    }

    /** Keeps its place in the map. Null sets it free, and a parent that would make a cycle is ignored. */
    public final void setParent(Entity next) {
        int depth = height();
        for (Node above = next; above != null; above = above.parent) {
            if (above == this || ++depth > MOST_ANCESTORS) {
                return;
            }
        }
        Pose place = pose();
        if (parent != null) {
            ((Node) parent).children.remove(this);
        }
        if (next != null) {
            ((Node) next).children.add((Entity) this);
        }
        parent = next;
        attachment = "";
        setPose(place);
        changed();
    }

    /** Follows an attachment of its parent, if that has it: from where it is, or at the attachment itself. */
    final void attach(String name, boolean keepsOffset) {
        if (parent != null && parent.attachment(name) != null) {
            Pose place = pose();
            attachment = name;
            setLocal(keepsOffset ? place.then(frame().inverse()) : Pose.IDENTITY);
            moved();
            parent.attached();
        }
    }

    private int height() {
        int height = 0;
        for (Node child : children) {
            height = Math.max(height, child.height() + 1);
        }
        return height;
    }
}

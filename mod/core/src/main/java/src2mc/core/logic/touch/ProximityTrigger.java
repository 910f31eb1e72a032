package src2mc.core.logic.touch;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Text;

/** {@code trigger_proximity}: tells how near its target the nearest one inside is, as a share of its radius. */
final class ProximityTrigger extends Trigger {
    private static final float USUAL_RADIUS = 32;

    private float radius;
    private float told;

    ProximityTrigger(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        radius = keys.number("radius") > 0 ? keys.number("radius") : USUAL_RADIUS;
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
    }

    @Override
    protected void touched(Entity other) {
        Entity target = logic.first(keys.text("measuretarget"));
        if (target == null) {
            return;
        }
        float share = share(other, target);
        boolean isNearest = occupants().stream().noneMatch(rival -> admits(rival) && share(rival, target) < share);
        if (isNearest && share <= 1 && share != told) {
            told = share;
            fire("nearestentitydistance", other, Text.of(share));
        }
    }

    private float share(Entity other, Entity target) {
        return (float) (other.origin().minus(target.origin()).length() / radius);
    }
}

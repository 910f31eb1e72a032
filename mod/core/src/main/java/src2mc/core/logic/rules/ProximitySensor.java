package src2mc.core.logic.rules;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Text;
import src2mc.core.space.Vec3;

/** {@code point_proximity_sensor}: tells how far its target is. */
final class ProximitySensor extends Sensor {
    private static final int ALONG_ITS_AXIS = 1;

    ProximitySensor(Birth birth) {
        super(birth);
    }

    @Override
    protected void move() {
        if (target() instanceof Entity target) {
            Vec3 way = target.origin().minus(origin());
            double distance = hasFlag(ALONG_ITS_AXIS) ? Math.abs(way.dot(pose().forward())) : way.length();
            fire("distance", this, Text.of(distance));
        }
    }
}

package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** {@code logic_measure_movement}: keeps an entity placed to one reference as another entity is to its own. */
final class MeasureMovement extends Gauge {
    private String measured;
    private String measuredFrom;
    private String follower;
    private String followerFrom;
    private float scale;
    private boolean measuresEyes;

    MeasureMovement(Birth birth) {
        super(birth);
        measured = keys.text("measuretarget");
        measuredFrom = keys.text("measurereference");
        follower = keys.text("target");
        followerFrom = keys.text("targetreference");
        scale = keys.number("targetscale");
        measuresEyes = keys.isOn("measuretype");
    }

    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "targetscale" -> scale = keys.number(key);
            case "measuretype" -> measuresEyes = keys.isOn(key);
            default -> super.keyChanged(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "setmeasuretarget" -> in -> measured = in.value();
            case "setmeasurereference" -> in -> measuredFrom = in.value();
            case "settarget" -> in -> follower = in.value();
            case "settargetreference" -> in -> followerFrom = in.value();
            case "settargetscale" -> valued(in -> scale = in.number());
            default -> super.input(input);
        };
    }

    @Override
    protected void move() {
        if (logic.first(measured) instanceof Entity subject
                && logic.first(measuredFrom) instanceof Entity reference
                && logic.first(follower) instanceof Entity moved
                && logic.first(followerFrom) instanceof Entity base) {
            Pose relative = poseOf(subject).then(reference.pose().inverse());
            Vec3 shift = relative.origin().times(scale == 0 ? 1 : 1.0 / scale);
            Pose next = relative.at(shift).then(base.pose());
            // Through angles, since rounding grows without end where an entity follows itself.
            moved.setPose(Pose.of(next.origin(), next.angles()));
        }
    }

    private Pose poseOf(Entity subject) {
        return measuresEyes && subject instanceof Player player
                ? Pose.of(player.avatar().eye(), player.avatar().angles())
                : subject.pose();
    }
}

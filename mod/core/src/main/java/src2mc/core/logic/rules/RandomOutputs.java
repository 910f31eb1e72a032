package src2mc.core.logic.rules;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;

/** {@code logic_random_outputs}: a relay with eight outputs, of which each has its own chance. */
final class RandomOutputs extends Relay {
    private float[] chances = new float[8];

    RandomOutputs(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        for (int at = 0; at < chances.length; at++) {
            chances[at] = keys.number("ontriggerchance" + (at + 1));
        }
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
    }

    @Override
    double pass(Entity activator) {
        double longest = 0;
        for (int at = 0; at < chances.length; at++) {
            if (logic.dice().between(0, 1) < chances[at]) {
                longest = Math.max(longest, pass("ontrigger" + (at + 1), activator));
            }
        }
        return longest;
    }
}

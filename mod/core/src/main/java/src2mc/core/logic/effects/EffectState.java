package src2mc.core.logic.effects;

import java.util.List;
import src2mc.core.net.Fact;

/**
 * What the logic has done to an effect, such as a sprite or the fog. The entity also has an {@code Appearance}.
 *
 * @param settings the latest value of each input that sets something, by the inputs' names in order
 */
public record EffectState(boolean isOn, List<Setting> settings) implements Fact {
    /**
     * @param input in lower case, such as {@code setbloomscale}
     * @param time the map's seconds when it arrived
     */
    public record Setting(String input, String value, double time) {}
}

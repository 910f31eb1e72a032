package src2mc.core.net;

import java.util.List;
import src2mc.core.logic.Keys;
import src2mc.core.logic.Text;
import src2mc.core.space.Pose;

/**
 * Where an entity with a model is, in Source's units, and how it shows.
 *
 * @param isSolid false when the logic has switched off whatever collision it has
 */
public record Appearance(Pose pose, Look look, boolean isSolid) implements Fact {
    /**
     * @param color sRGB, as {@code 0xRRGGBB}
     * @param amount from 0 to 255; the opacity, unless {@code mode} is 0
     * @param mode Source's {@code rendermode}
     */
    public record Look(boolean isVisible, int color, int amount, int mode, int skin, int body) {
        public static Look of(Keys keys) {
            Look look = new Look(true, 0xffffff, 255, 0, 0, 0);
            for (String key : List.of("rendercolor", "renderamt", "rendermode", "skin", "body", "setbodygroup")) {
                look = keys.has(key) ? look.withKey(key, keys.text(key)) : look;
            }
            return look;
        }

        public Look shown(boolean shows) {
            return new Look(shows, color, amount, mode, skin, body);
        }

        /** With one of Source's keys set. It ignores those that are not about looks. */
        public Look withKey(String key, String value) {
            return switch (key) {
                case "rendercolor" -> new Look(isVisible, Text.color(value), amount, mode, skin, body);
                case "renderamt" ->
                    new Look(isVisible, color, Math.clamp(Text.integer(value), 0, 255), mode, skin, body);
                case "rendermode" -> new Look(isVisible, color, amount, Text.integer(value), skin, body);
                case "skin" -> new Look(isVisible, color, amount, mode, Text.integer(value), body);
                case "body", "setbodygroup" -> new Look(isVisible, color, amount, mode, skin, Text.integer(value));
                default -> this;
            };
        }
    }
}

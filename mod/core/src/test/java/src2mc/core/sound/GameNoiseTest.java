package src2mc.core.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Map;
import org.junit.jupiter.api.Test;
import src2mc.core.net.Mirrors;
import src2mc.core.space.Vec3;

class GameNoiseTest {
    @Test
    void onlyMovementAndTheMapsOwnBlocksAreReplaced() {
        Map.of(
                        "block.wood.step", GameNoise.STEP,
                        "entity.pig.step", GameNoise.STEP,
                        "block.stone.fall", GameNoise.LANDING,
                        "entity.player.big_fall", GameNoise.LANDING,
                        "block.stone.hit", GameNoise.HIT,
                        "block.stone.break", GameNoise.BREAK,
                        "block.glass.break", GameNoise.OTHER,
                        "entity.arrow.hit", GameNoise.OTHER,
                        "map", GameNoise.OTHER)
                .forEach((event, kind) -> assertEquals(kind, GameNoise.named(event), event));
    }

    @Test
    void outsideAMapTheGameKeepsItsSounds() {
        Soundstage stage = new Soundstage((clip, mix) -> null, new Mirrors());
        for (GameNoise noise : GameNoise.values()) {
            assertFalse(noise.givesWay(stage, Vec3.ZERO, Vec3.ZERO), noise.name());
        }
    }
}

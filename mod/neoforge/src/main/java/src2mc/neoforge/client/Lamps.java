package src2mc.neoforge.client;

import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.DataLayer;
import src2mc.core.space.Section;
import src2mc.render.BlockLight;

/** The light of torches and lamps, straight from the game's light engine. */
record Lamps(ClientLevel level) implements BlockLight {
    @Override
    public boolean read(int sectionX, int sectionY, int sectionZ, byte[] levels) {
        DataLayer light = level.getLightEngine()
                .getLayerListener(LightLayer.BLOCK)
                .getDataLayerData(SectionPos.of(sectionX, sectionY, sectionZ));
        if (light == null || light.isDefinitelyFilledWith(0)) {
            return false;
        }
        for (int index = 0; index < Section.CELLS; index++) {
            levels[index] = (byte) light.get(index & 15, index >> 8, index >> 4 & 15);
        }
        return true;
    }
}

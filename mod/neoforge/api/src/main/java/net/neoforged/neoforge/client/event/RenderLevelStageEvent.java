package net.neoforged.neoforge.client.event;

import net.minecraft.client.Camera;
import net.minecraft.client.DeltaTracker;
import net.neoforged.bus.api.Event;
import org.joml.Matrix4f;

public class RenderLevelStageEvent extends Event {
    public native Stage getStage();

    public native Camera getCamera();

    public native Matrix4f getModelViewMatrix();

    public native Matrix4f getProjectionMatrix();

    public static class Stage {
        public static final Stage AFTER_CUTOUT_BLOCKS = null;

        public static final Stage AFTER_BLOCK_ENTITIES = null;

        public static final Stage AFTER_PARTICLES = null;
    }

    public native DeltaTracker getPartialTick();
}

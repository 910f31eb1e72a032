package net.neoforged.neoforge.client.event;

import net.neoforged.bus.api.Event;

public abstract class ViewportEvent extends Event {
    public native double getPartialTick();

    public static class ComputeCameraAngles extends ViewportEvent {
        public native void setYaw(float yaw);

        public native void setPitch(float pitch);

        public native float getRoll();

        public native void setRoll(float roll);
    }
}

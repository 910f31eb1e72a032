package net.neoforged.neoforge.client.event;

import net.neoforged.bus.api.Event;
import net.neoforged.bus.api.ICancellableEvent;

public abstract class InputEvent extends Event {
    public static class InteractionKeyMappingTriggered extends InputEvent implements ICancellableEvent {
        public native boolean isUseItem();

        public native boolean isAttack();
    }
}

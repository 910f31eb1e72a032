package net.neoforged.neoforge.client.event;

import com.mojang.brigadier.CommandDispatcher;
import net.minecraft.commands.CommandSourceStack;
import net.neoforged.bus.api.Event;

public class RegisterClientCommandsEvent extends Event {
    public native CommandDispatcher<CommandSourceStack> getDispatcher();
}

package src2mc.neoforge.client;

import static net.minecraft.commands.Commands.literal;

import net.minecraft.client.DeltaTracker;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphics;
import net.neoforged.neoforge.client.event.RegisterClientCommandsEvent;
import net.neoforged.neoforge.client.event.RegisterGuiLayersEvent;
import src2mc.neoforge.Src2mc;

/** Draws the maps' texts and fades over the game's own interface. */
final class Overlay {
    private Overlay() {}

    static void addLayer(RegisterGuiLayersEvent event) {
        event.registerAboveAll(Src2mc.id("screen"), Overlay::draw);
    }

    static void addCommand(RegisterClientCommandsEvent event) {
        event.getDispatcher()
                .register(literal("src2mc_screen").then(literal("clear").executes(context -> {
                    Session.current().ifPresent(session -> session.hud().clear());
                    return 1;
                })));
    }

    private static void draw(GuiGraphics graphics, DeltaTracker delta) {
        Session.current().ifPresent(session -> {
            float pixel = (float) (1 / Minecraft.getInstance().getWindow().getGuiScale());
            graphics.pose().pushPose();
            graphics.pose().scale(pixel, pixel, 1);
            session.hud().draw(new GuiEasel(graphics), delta.getGameTimeDeltaPartialTick(true));
            graphics.pose().popPose();
        });
    }
}

package src2mc.neoforge.client;

import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.vertex.PoseStack;
import java.util.Map;
import java.util.Optional;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphics;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.Style;
import net.minecraft.resources.ResourceLocation;
import org.lwjgl.opengl.GL11C;
import src2mc.core.screen.Easel;
import src2mc.neoforge.Src2mc;

/** The game's font and rectangles. {@code graphics} is scaled to the screen's own pixels. */
record GuiEasel(GuiGraphics graphics) implements Easel {
    private static final ResourceLocation WHITE = Src2mc.id("textures/gui/white.png");
    private static final float LINE_HEIGHT = 9;
    /** The game draws text that is fainter than this as opaque. */
    private static final int LEAST_ALPHA = 4;

    private static final Map<String, String> KEYS = Map.of(
            "+use", "key.use",
            "+attack", "key.attack",
            "+jump", "key.jump",
            "+duck", "key.sneak",
            "+speed", "key.sprint",
            "+forward", "key.forward",
            "+back", "key.back",
            "+moveleft", "key.left",
            "+moveright", "key.right");

    @Override
    public int width() {
        return Minecraft.getInstance().getWindow().getWidth();
    }

    @Override
    public int height() {
        return Minecraft.getInstance().getWindow().getHeight();
    }

    @Override
    public int advance(int codePoint, Type type) {
        return Math.round(Minecraft.getInstance().font.width(glyph(codePoint, type)) * scale(type));
    }

    @Override
    public void write(int codePoint, int x, int y, Type type, int color) {
        if (color >>> 24 < LEAST_ALPHA) {
            return;
        }
        PoseStack pose = graphics.pose();
        pose.pushPose();
        pose.translate(x, y, 0);
        pose.scale(scale(type), scale(type), 1);
        graphics.drawString(Minecraft.getInstance().font, glyph(codePoint, type), 0, 0, color, false);
        pose.popPose();
    }

    @Override
    public void fill(int x, int y, int width, int height, int color) {
        graphics.fill(x, y, x + width, y + height, color);
    }

    /** A filled rectangle brings its own blending, and a picture does not. */
    @Override
    public void multiply(int color) {
        graphics.flush();
        graphics.setColor((color >> 16 & 255) / 255f, (color >> 8 & 255) / 255f, (color & 255) / 255f, 1);
        RenderSystem.enableBlend();
        RenderSystem.blendFunc(GL11C.GL_ZERO, GL11C.GL_SRC_COLOR);
        graphics.blit(WHITE, 0, 0, 0, 0, width(), height());
        RenderSystem.defaultBlendFunc();
        RenderSystem.disableBlend();
        graphics.setColor(1, 1, 1, 1);
    }

    @Override
    public Optional<String> key(String command) {
        return Optional.ofNullable(KEYS.get(command))
                .map(name -> Component.keybind(name).getString());
    }

    /** One character at a time, no text can spell one of the game's formatting codes. */
    private static Component glyph(int codePoint, Type type) {
        return Component.literal(Character.toString(codePoint))
                .setStyle(Style.EMPTY.withBold(type.isBold()).withItalic(type.isItalic()));
    }

    private static float scale(Type type) {
        return type.height() / LINE_HEIGHT;
    }
}

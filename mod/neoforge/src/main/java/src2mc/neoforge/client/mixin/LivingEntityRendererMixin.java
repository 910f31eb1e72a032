package src2mc.neoforge.client.mixin;

import com.llamalad7.mixinextras.sugar.Local;
import net.minecraft.client.renderer.entity.LivingEntityRenderer;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.ModifyArg;
import src2mc.neoforge.client.EntityLight;

/** NeoForge has no event for the colour of an entity's model. */
@Mixin(LivingEntityRenderer.class)
abstract class LivingEntityRendererMixin {
    private static final String POSES = "Lcom/mojang/blaze3d/vertex/PoseStack;";
    private static final String RENDER = "render(Lnet/minecraft/world/entity/LivingEntity;FF" + POSES
            + "Lnet/minecraft/client/renderer/MultiBufferSource;I)V";
    private static final String DRAW_MODEL = "Lnet/minecraft/client/model/EntityModel;renderToBuffer(" + POSES
            + "Lcom/mojang/blaze3d/vertex/VertexConsumer;III)V";

    @ModifyArg(method = RENDER, at = @At(value = "INVOKE", target = DRAW_MODEL), index = 4)
    private int src2mcTint(int argb, @Local(argsOnly = true) LivingEntity entity) {
        return EntityLight.tint(argb, entity);
    }
}

package src2mc.neoforge.client.mixin;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import net.minecraft.client.renderer.entity.EntityRenderer;
import net.minecraft.world.entity.Entity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import src2mc.neoforge.client.EntityLight;

/** NeoForge has no event for an entity's light. */
@Mixin(EntityRenderer.class)
abstract class EntityRendererMixin {
    @ModifyReturnValue(method = "getPackedLightCoords(Lnet/minecraft/world/entity/Entity;F)I", at = @At("RETURN"))
    private int src2mcLight(int packed, Entity entity, float partialTick) {
        return EntityLight.light(packed, entity, partialTick);
    }
}

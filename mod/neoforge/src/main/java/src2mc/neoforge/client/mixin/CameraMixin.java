package src2mc.neoforge.client.mixin;

import net.minecraft.client.Camera;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import src2mc.core.space.Vec3;
import src2mc.neoforge.Positions;
import src2mc.neoforge.client.Viewpoint;

/** NeoForge has an event for the camera's angles, and none for its place. */
@Mixin(Camera.class)
abstract class CameraMixin {
    @Shadow
    protected abstract void setPosition(double x, double y, double z);

    @Inject(
            method = "setup(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/world/entity/Entity;ZZF)V",
            at = @At("TAIL"))
    private void src2mcPlace(CallbackInfo call) {
        Vec3 place = Viewpoint.place(Positions.point(((Camera) (Object) this).getPosition()));
        setPosition(place.x(), place.y(), place.z());
    }
}

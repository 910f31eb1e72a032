package src2mc.neoforge.client.mixin;

import com.mojang.blaze3d.audio.SoundBuffer;
import java.util.concurrent.CompletableFuture;
import net.minecraft.client.sounds.SoundBufferLibrary;
import net.minecraft.resources.ResourceLocation;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;
import src2mc.neoforge.client.ClipBuffers;

/** The engine finds whole sounds only in resource packs, and has too few channels to stream them all. */
@Mixin(SoundBufferLibrary.class)
abstract class SoundBufferLibraryMixin {
    @Inject(
            method =
                    "getCompleteBuffer(Lnet/minecraft/resources/ResourceLocation;)Ljava/util/concurrent/CompletableFuture;",
            at = @At("HEAD"),
            cancellable = true)
    private void src2mcFind(ResourceLocation path, CallbackInfoReturnable<CompletableFuture<SoundBuffer>> call) {
        ClipBuffers.find(path).ifPresent(call::setReturnValue);
    }

    @Inject(method = "clear()V", at = @At("HEAD"))
    private void src2mcDiscard(CallbackInfo call) {
        ClipBuffers.discardAll();
    }
}

package org.spongepowered.asm.mixin.injection.callback;

public class CallbackInfo {}

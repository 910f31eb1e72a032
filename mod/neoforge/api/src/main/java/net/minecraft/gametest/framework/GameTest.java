package net.minecraft.gametest.framework;

public @interface GameTest {
    String template();

    int timeoutTicks() default 100;
}

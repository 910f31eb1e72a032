package net.minecraft.gametest.framework;

public class GameTestSequence {
    public native GameTestSequence thenWaitUntil(Runnable check);

    public native GameTestSequence thenExecute(Runnable step);

    public native GameTestSequence thenIdle(int ticks);

    public native void thenSucceed();
}

package net.minecraft.world.level.chunk;

public class DataLayer {
    public native int get(int x, int y, int z);

    public native boolean isDefinitelyFilledWith(int level);
}

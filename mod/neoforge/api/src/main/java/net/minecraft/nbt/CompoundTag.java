package net.minecraft.nbt;

public class CompoundTag {
    public native String getString(String key);

    public native int[] getIntArray(String key);

    public native void putString(String key, String value);

    public native void putIntArray(String key, int[] value);
}

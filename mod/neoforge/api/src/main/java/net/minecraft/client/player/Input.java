package net.minecraft.client.player;

public class Input {
    public float leftImpulse;
    public float forwardImpulse;
    public boolean jumping;
}

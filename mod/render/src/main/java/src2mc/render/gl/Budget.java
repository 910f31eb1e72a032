package src2mc.render.gl;

/** The bytes that may still be sent to the graphics card in this frame. The step that spends the last may overdraw it. */
public final class Budget {
    private long left;
    private long spent;

    public void reset(long bytes) {
        left = bytes;
        spent = 0;
    }

    public boolean isSpent() {
        return left <= 0;
    }

    public long left() {
        return left;
    }

    public long spent() {
        return spent;
    }

    public void spend(long bytes) {
        left -= bytes;
        spent += bytes;
    }
}

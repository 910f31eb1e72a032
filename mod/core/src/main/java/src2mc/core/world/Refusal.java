package src2mc.core.world;

/** A request that cannot be met. The message has a stable code, the cause and what to do. */
public final class Refusal extends Exception {
    public Refusal(String code, String causeAndAdvice) {
        super("src2mc::" + code + ": " + causeAndAdvice);
    }
}

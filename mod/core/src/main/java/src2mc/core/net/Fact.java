package src2mc.core.net;

/** A record of something that holds for an entity until it changes. {@link Protocol} lists them. */
public interface Fact {}

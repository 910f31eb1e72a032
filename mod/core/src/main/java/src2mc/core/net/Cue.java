package src2mc.core.net;

/** A record of something that happens once, and that one who comes later never hears of. {@link Protocol} lists them. */
public interface Cue {}

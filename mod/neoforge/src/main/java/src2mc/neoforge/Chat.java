package src2mc.neoforge;

import net.minecraft.network.chat.Component;

/** The only way by which text reaches chat, since any line may quote a map. */
public final class Chat {
    private Chat() {}

    /** Even literal text is styled by the codes that start with a section sign. */
    public static Component plain(String line) {
        return Component.literal(line.replace("\u00a7", ""));
    }
}

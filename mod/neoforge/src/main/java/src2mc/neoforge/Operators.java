package src2mc.neoforge;

import net.minecraft.server.MinecraftServer;

/** Those who may use {@code /src2mc}. */
final class Operators {
    /** The level of {@code /fill} and {@code /setblock}. */
    static final int PERMISSION = 2;

    private Operators() {}

    static void tell(MinecraftServer server, String line) {
        Src2mc.LOG.info(line);
        server.getPlayerList().getPlayers().stream()
                .filter(player -> player.hasPermissions(PERMISSION))
                .forEach(player -> player.sendSystemMessage(Chat.plain(line)));
    }
}

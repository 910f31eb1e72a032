package src2mc.neoforge;

import java.util.Optional;
import net.neoforged.fml.ModList;
import src2mc.neoforge.sable.SableBridge;

/** Loads the bridge to Sable only beside the version that it is written for, since Sable's classes move. */
final class Bridges {
    static final String SABLE_VERSION = "1.2.2";

    private static final String FOUND = ModList.get()
            .getModContainerById("sable")
            .map(mod -> mod.getModInfo().getVersion().toString())
            .orElse("none");

    static final Optional<Bridge> LOADED =
            FOUND.equals(SABLE_VERSION) ? Optional.of(SableBridge.open()) : Optional.empty();

    private Bridges() {}

    static String lack() {
        return ("src2mc::no_sable: movers are drawn, but are solid only where they were compiled, and push and carry"
                        + " nobody; install Sable %s on the server and its clients (installed: %s)")
                .formatted(SABLE_VERSION, FOUND);
    }
}

package src2mc.core.rehearsal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Host;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.rules.Globals;
import src2mc.core.net.Cue;
import src2mc.core.net.Described;
import src2mc.core.net.Message;
import src2mc.core.net.Protocol;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;

/** A map's logic run alone, with a stand-in player at its start. What clients would be sent is encoded and counted. */
public final class Rehearsal {
    private final Logic logic;
    private final Player player;
    private final Provoker provoker;
    private long bytesSent;

    /** @param report takes the logic's warnings */
    public Rehearsal(MapData map, List<Entities.Entity> records, Consumer<String> report) {
        Globals globals = new Globals();
        Host host = new Host() {
            @Override
            public void warn(String line) {
                report.accept(line);
            }

            @Override
            public Globals globals() {
                return globals;
            }
        };
        logic = Logic.start(map, records, host, 0, false);
        player = Player.enter(logic, new StandIn(map.info().start()));
        provoker = new Provoker(logic, player);
    }

    public Logic logic() {
        return logic;
    }

    public long bytesSent() {
        return bytesSent;
    }

    /** @param provokes whether the player sets off every trigger, button and door, again and again */
    public void run(double seconds, boolean provokes) {
        for (long left = Math.round(seconds / Logic.STEP); left > 0; left--) {
            if (provokes) {
                provoker.step();
            }
            if (!player.isRemoved()) {
                player.embody(player.avatar());
            }
            logic.step();
            List<Cue> cues = new ArrayList<>();
            logic.news().takeCues().forEach(addressed -> cues.add(addressed.cue()));
            List<Described> changes = logic.news().takeChanges();
            bytesSent += Protocol.encode(new Message.Update(0, false, "", logic.stepTime(), changes, cues)).length;
        }
    }
}

package src2mc.neoforge.client;

import java.util.Optional;
import net.minecraft.client.Minecraft;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.resources.sounds.SoundInstance;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.client.event.SelectMusicEvent;
import net.neoforged.neoforge.client.event.sound.PlaySoundEvent;
import src2mc.core.sound.GameNoise;
import src2mc.core.sound.Hearer;
import src2mc.core.space.Vec3;
import src2mc.neoforge.Positions;

/** Tells the maps' sound how the player moves, and lets it take the place of the game's own. */
final class Hearing {
    private Hearing() {}

    static void listen(IEventBus bus) {
        bus.addListener(Hearing::silenceMusic);
        bus.addListener(Hearing::replace);
    }

    static Hearer hearer() {
        Minecraft game = Minecraft.getInstance();
        Vec3 ear = Positions.point(game.gameRenderer.getMainCamera().getPosition());
        return new Hearer(game.player.getUUID(), ear, feet(), gait(game.player));
    }

    private static Vec3 feet() {
        return Positions.point(Minecraft.getInstance().player.position());
    }

    private static Hearer.Gait gait(LocalPlayer player) {
        if (player.isSpectator() || player.getAbilities().flying || player.isPassenger()) {
            return Hearer.Gait.FLOATING;
        }
        if (!player.onGround()) {
            Hearer.Gait unheld = player.isInWater() ? Hearer.Gait.FLOATING : Hearer.Gait.AIRBORNE;
            return player.onClimbable() ? Hearer.Gait.CLIMBING : unheld;
        }
        if (!Controls.isWalking()) {
            return Hearer.Gait.STANDING;
        }
        Hearer.Gait upright = player.isSprinting() ? Hearer.Gait.RUNNING : Hearer.Gait.WALKING;
        return player.isCrouching() ? Hearer.Gait.SNEAKING : upright;
    }

    /** This also stops the piece that is playing. */
    private static void silenceMusic(SelectMusicEvent event) {
        if (Session.current()
                .filter(session -> session.soundstage().covers(feet()))
                .isPresent()) {
            event.overrideMusic(null);
        }
    }

    private static void replace(PlaySoundEvent event) {
        SoundInstance sound = event.getSound();
        Optional<Session> session = Session.current();
        if (sound != null && session.isPresent()) {
            Vec3 place = new Vec3(sound.getX(), sound.getY(), sound.getZ());
            if (GameNoise.named(event.getName()).givesWay(session.get().soundstage(), place, feet())) {
                event.setSound(null);
            }
        }
    }
}

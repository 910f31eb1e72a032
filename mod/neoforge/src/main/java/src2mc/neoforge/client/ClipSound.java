package src2mc.neoforge.client;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import net.minecraft.client.Minecraft;
import net.minecraft.client.resources.sounds.AbstractSoundInstance;
import net.minecraft.client.resources.sounds.Sound;
import net.minecraft.client.resources.sounds.SoundInstance;
import net.minecraft.client.resources.sounds.TickableSoundInstance;
import net.minecraft.client.sounds.AudioStream;
import net.minecraft.client.sounds.SoundBufferLibrary;
import net.minecraft.client.sounds.SoundManager;
import net.minecraft.client.sounds.WeighedSoundEvents;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.sounds.SoundSource;
import net.minecraft.util.valueproviders.ConstantFloat;
import net.minecraft.util.valueproviders.SampledFloat;
import src2mc.core.sound.Speakers;
import src2mc.core.sound.Track;
import src2mc.core.space.Vec3;
import src2mc.neoforge.Src2mc;

/** One clip, as a sound of the game's that is in no resource pack. Volume settings and other mods' effects apply. */
final class ClipSound extends AbstractSoundInstance implements TickableSoundInstance, Speakers.Voice {
    private static final ResourceLocation EVENT = Src2mc.id("map");
    /** The engine wants one, though its attenuation is off. */
    private static final int REACH = 16;

    private final Track track;
    private boolean isStopped;

    private ClipSound(Speakers.Clip clip, Speakers.Mix mix) {
        super(EVENT, source(clip.category()), SoundInstance.createUnseededRandom());
        track = Track.of(clip);
        SampledFloat one = ConstantFloat.of(1);
        sound = new Sound(Src2mc.id(track.name()), one, one, 1, Sound.Type.FILE, track.isStreamed(), false, REACH);
        looping = track.loops() && !track.isStreamed();
        attenuation = SoundInstance.Attenuation.NONE;
        relative = mix.place() == null;
        set(mix);
    }

    private static SoundSource source(Speakers.Category category) {
        return switch (category) {
            case AMBIENT -> SoundSource.AMBIENT;
            case EFFECT -> SoundSource.BLOCKS;
            case VOICE -> SoundSource.VOICE;
            case STEP -> SoundSource.PLAYERS;
            case MUSIC -> SoundSource.MUSIC;
        };
    }

    static Speakers.Voice play(Speakers.Clip clip, Speakers.Mix mix) {
        ClipSound voice = new ClipSound(clip, mix);
        if (!voice.track.isStreamed()) {
            ClipBuffers.borrow(voice.sound.getPath(), voice.track);
        }
        Minecraft.getInstance().getSoundManager().play(voice);
        return voice;
    }

    @Override
    public WeighedSoundEvents resolve(SoundManager manager) {
        return new WeighedSoundEvents(EVENT, null);
    }

    @Override
    public CompletableFuture<AudioStream> getStream(SoundBufferLibrary buffers, Sound resolved, boolean loops) {
        return CompletableFuture.completedFuture(new ClipStream(track));
    }

    @Override
    public boolean canStartSilent() {
        return true;
    }

    /** The engine reads the place, volume and pitch of a sound that ticks again in every tick. */
    @Override
    public void tick() {}

    @Override
    public boolean isStopped() {
        return isStopped;
    }

    @Override
    public void set(Speakers.Mix mix) {
        Vec3 place = Objects.requireNonNullElse(mix.place(), Vec3.ZERO);
        x = place.x();
        y = place.y();
        z = place.z();
        volume = mix.gain();
        pitch = mix.pitch();
    }

    @Override
    public void stop() {
        isStopped = true;
        Minecraft.getInstance().getSoundManager().stop(this);
        if (!track.isStreamed()) {
            ClipBuffers.giveBack(sound.getPath());
        }
    }

    @Override
    public boolean isOver() {
        return !Minecraft.getInstance().getSoundManager().isActive(this);
    }
}

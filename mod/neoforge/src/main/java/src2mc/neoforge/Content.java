package src2mc.neoforge;

import java.util.List;
import java.util.function.Supplier;
import net.minecraft.core.registries.Registries;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.CreativeModeTabs;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.entity.BlockEntityType;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.PushReaction;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.event.BuildCreativeModeTabContentsEvent;
import net.neoforged.neoforge.fluids.FluidType;
import net.neoforged.neoforge.registries.DeferredRegister;
import net.neoforged.neoforge.registries.NeoForgeRegistries;

/** All that the mod registers. No map adds to it, so no map needs a restart. */
public final class Content {
    private static final int TELL_CLIENTS = 2;
    private static final int KEEP_NEIGHBOURS = 16;
    /** How the mod's blocks are set. */
    public static final int QUIETLY = TELL_CLIENTS | KEEP_NEIGHBOURS;

    private static final float UNBREAKABLE = -1;
    private static final float BLAST_PROOF = 3_600_000;
    private static final float STONE_HARDNESS = 1.5f;
    private static final float STONE_RESISTANCE = 6;

    private static final DeferredRegister<Block> BLOCKS = DeferredRegister.create(Registries.BLOCK, Src2mc.ID);
    private static final DeferredRegister<Item> ITEMS = DeferredRegister.create(Registries.ITEM, Src2mc.ID);
    private static final DeferredRegister<BlockEntityType<?>> ENTITIES =
            DeferredRegister.create(Registries.BLOCK_ENTITY_TYPE, Src2mc.ID);
    private static final DeferredRegister<Fluid> FLUIDS = DeferredRegister.create(Registries.FLUID, Src2mc.ID);
    private static final DeferredRegister<FluidType> FLUID_TYPES =
            DeferredRegister.create(NeoForgeRegistries.Keys.FLUID_TYPES, Src2mc.ID);

    static final Supplier<Block> SURFACE =
            BLOCKS.register("surface", () -> new MapBlock(src2mc.core.world.Block.SURFACE, breakable()));
    static final Supplier<Block> CARRIER = BLOCKS.register(
            "carrier",
            () -> new MapBlock(src2mc.core.world.Block.CARRIER, unbreakable().replaceable()));
    static final Supplier<Block> WATER =
            BLOCKS.register("water", () -> new WaterBlock(unbreakable().replaceable()));
    static final Supplier<Block> ROOT = BLOCKS.register(
            "prop_root",
            () -> new MarkerBlock(src2mc.core.world.Block.ROOT, breakable().noLootTable()));
    static final Supplier<Block> ANCHOR =
            BLOCKS.register("map_anchor", () -> new MarkerBlock(src2mc.core.world.Block.ANCHOR, unbreakable()));
    public static final Supplier<Block> RIG = BLOCKS.register(
            "mover",
            () -> Bridges.LOADED
                    .map(bridge -> bridge.block(unbreakable()))
                    .orElseGet(() -> new RigBlock(unbreakable())));

    static final Supplier<BlockEntityType<MarkerEntity>> ROOT_ENTITY =
            ENTITIES.register("prop_root", () -> markerType(ROOT.get()));
    static final Supplier<BlockEntityType<MarkerEntity>> ANCHOR_ENTITY =
            ENTITIES.register("map_anchor", () -> markerType(ANCHOR.get()));

    static final Supplier<Fluid> LIQUID = FLUIDS.register("water", () -> new StillWater());
    public static final Supplier<FluidType> LIQUID_TYPE = FLUID_TYPES.register(
            "water",
            () -> new FluidType(FluidType.Properties.create()
                    .fallDistanceModifier(0)
                    .canExtinguish(true)
                    .supportsBoating(true)));

    private static final Supplier<Item> SURFACE_ITEM =
            ITEMS.register("surface", () -> new BlockItem(SURFACE.get(), new Item.Properties()));

    private Content() {}

    static void register(IEventBus modBus) {
        List.of(BLOCKS, ITEMS, ENTITIES, FLUIDS, FLUID_TYPES).forEach(register -> register.register(modBus));
        modBus.addListener(Content::offerItem);
    }

    private static void offerItem(BuildCreativeModeTabContentsEvent event) {
        if (event.getTabKey() == CreativeModeTabs.FUNCTIONAL_BLOCKS) {
            event.accept(SURFACE_ITEM.get());
        }
    }

    private static BlockEntityType<MarkerEntity> markerType(Block block) {
        return BlockEntityType.Builder.of(MarkerEntity::new, block).build(null);
    }

    private static BlockBehaviour.Properties breakable() {
        return common().strength(STONE_HARDNESS, STONE_RESISTANCE);
    }

    private static BlockBehaviour.Properties unbreakable() {
        return common().strength(UNBREAKABLE, BLAST_PROOF).noLootTable();
    }

    /** The game takes a block with a dynamic shape for one that water washes away, unless it is forced solid. */
    private static BlockBehaviour.Properties common() {
        return BlockBehaviour.Properties.of()
                .dynamicShape()
                .noOcclusion()
                .forceSolidOn()
                .pushReaction(PushReaction.BLOCK);
    }
}

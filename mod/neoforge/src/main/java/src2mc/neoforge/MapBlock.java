package src2mc.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.context.BlockPlaceContext;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;
import src2mc.core.table.Shape;

/** A block that the game does not draw, and whose shape is that of the maps placed over its cell. */
class MapBlock extends Block {
    private final src2mc.core.world.Block kind;

    MapBlock(src2mc.core.world.Block kind, BlockBehaviour.Properties properties) {
        super(properties);
        this.kind = kind;
    }

    src2mc.core.world.Block kind() {
        return kind;
    }

    @Override
    public VoxelShape getCollisionShape(BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
        return VoxelShapes.of(Sceneries.footing(level).bodies().collision(Positions.cell(pos), kind));
    }

    @Override
    public VoxelShape getShape(BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
        return VoxelShapes.of(outline(level, pos));
    }

    @Override
    public boolean isLadder(BlockState state, LevelReader level, BlockPos pos, LivingEntity entity) {
        return Sceneries.of(level).isLadder(Positions.cell(pos));
    }

    /** A block that cannot be aimed at cannot be broken, so it must not stand in a builder's way. */
    @Override
    public boolean canBeReplaced(BlockState state, BlockPlaceContext context) {
        return super.canBeReplaced(state, context)
                || outline(context.getLevel(), context.getClickedPos()).isEmpty();
    }

    @Override
    public RenderShape getRenderShape(BlockState state) {
        return RenderShape.INVISIBLE;
    }

    /** The game relights only when a state changes, so light must not follow a shape that a reload can change. */
    @Override
    public int getLightBlock(BlockState state, BlockGetter level, BlockPos pos) {
        return 0;
    }

    @Override
    public boolean propagatesSkylightDown(BlockState state, BlockGetter level, BlockPos pos) {
        return true;
    }

    @Override
    public float getShadeBrightness(BlockState state, BlockGetter level, BlockPos pos) {
        return 1;
    }

    @Override
    public void onPlace(BlockState state, Level level, BlockPos pos, BlockState before, boolean moved) {
        noteSwap(level, pos, before);
    }

    @Override
    public void onRemove(BlockState state, Level level, BlockPos pos, BlockState after, boolean moved) {
        super.onRemove(state, level, pos, after, moved);
        noteSwap(level, pos, after);
    }

    private void noteSwap(Level level, BlockPos pos, BlockState other) {
        if (other.getBlock() != this) {
            Dimensions.of(level).ifPresent(dimension -> dimension.plot().blockChanged(Positions.cell(pos)));
        }
    }

    private Shape outline(BlockGetter level, BlockPos pos) {
        return Sceneries.footing(level).bodies().outline(Positions.cell(pos), kind);
    }
}

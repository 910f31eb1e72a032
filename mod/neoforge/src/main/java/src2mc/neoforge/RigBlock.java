package src2mc.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import src2mc.core.space.Cell;
import src2mc.core.table.Shape;

/** An unseen block of a mover's rig. It is registered without a bridge too, so that worlds and clients agree. */
public class RigBlock extends Block {
    public RigBlock(BlockBehaviour.Properties properties) {
        super(properties);
    }

    /** Sable asks once, at the origin, whether a block is solid. If not, it has no mass, and its rig is removed. */
    @Override
    public VoxelShape getCollisionShape(BlockState state, BlockGetter view, BlockPos pos, CollisionContext context) {
        Cell cell = Positions.cell(pos);
        return VoxelShapes.of(
                cell.equals(Cell.ZERO)
                        ? Shape.CUBE
                        : Sceneries.footing(ownerOf(view, pos)).rigShape(cell));
    }

    /** It cannot be aimed at, so it is neither broken nor built on. */
    @Override
    public VoxelShape getShape(BlockState state, BlockGetter view, BlockPos pos, CollisionContext context) {
        return Shapes.empty();
    }

    @Override
    public RenderShape getRenderShape(BlockState state) {
        return RenderShape.INVISIBLE;
    }

    /** The level or the chunk behind a view. */
    protected BlockGetter ownerOf(BlockGetter view, BlockPos pos) {
        return view;
    }
}

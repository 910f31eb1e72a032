//! The tables of a bundle, as values and as bytes. `docs/format.md` is their specification.
//!
//! Positions are map-local: in blocks, with y up, and Source's origin at the origin.

mod cells;
mod codec;
mod collision;
mod cubemaps;
mod decor;
mod descriptor;
mod effects;
mod entities;
mod faces;
mod fragments;
mod index;
mod light;
mod look;
mod materials;
mod model;
mod model_light;
mod movers;
mod particles;
mod prop_collision;
mod props;
mod shading;
mod sky;
mod sounds;
mod space;
mod story;
mod surface_properties;
mod visibility;
mod volumes;

pub use cells::{BlockKind, CellMask, Cells, CellsSection};
pub use codec::{
    OptionalTable, PackedSection, Section, SectionFile, TableKind, WholeTable, join_sections,
    table_name,
};
pub use collision::{CollisionBox, CollisionSection};
pub use cubemaps::{Cubemap, CubemapSample, Cubemaps};
pub use decor::{
    DetailLight, DetailPicture, Details, Overlay, OverlaySection, Overlays, PlacedDetail, Rope,
    Ropes, Sprite, SpriteKind, Sprites,
};
pub use descriptor::{BuildOptions, Class, Descriptor, Exclusions, Reference, SourceObject};
pub use effects::{CodeEffect, EffectEmitter, Effects, Impact, ShotDecal};
pub use entities::{BrushVolume, Entities, EntityOutput, EntityRecord};
pub use faces::{FaceRecord, Faces};
pub use fragments::{Fragment, FragmentsSection, Owner, Patch, Projection};
pub use index::{Campaign, Manifest, ManifestEntry, MapInfo, Start, Table};
pub use light::{FaceLight, Light};
pub use look::{BloomShape, ColorCorrection, CorrectionReach, Fog, Look, PostBranch, ToneMap};
pub use materials::{
    Blend, Material, MaterialStatus, Materials, PageLayout, Placement, Rect, Region, Role, Texture,
};
pub use model::{
    Animation, BodyChoice, Matrix, Model, ModelAttachment, ModelBone, ModelMesh, ModelVertex,
    Pulls, Track,
};
pub use model_light::{
    Ambient, AmbientCube, LightKind, PropLight, PropLights, WorldLight, WorldLights,
};
pub use movers::{Mover, MoverShape, MoverShapes, Movers, Window};
pub use particles::{
    Parameter, Parameters, ParticleChild, ParticleFunction, ParticleSystem, Particles, SheetFrame,
    SheetSequence, SpriteSheet,
};
pub use prop_collision::{ConvexPiece, Hull, PropCollision, PropRoots, SolidPose, SolidProp};
pub use props::{Change, Prop, PropModel, Props, Sequence, SequenceEvent};
pub use shading::{Detail, Frames, Mask, Phong, Proxy, Reflection, Refraction, Shading, Water};
pub use sky::{Sky, SkyCamera, SkyFace, SkyFog, SkySide, host_name, room_name};
pub use sounds::{
    DoorSounds, Interval, NestedSoundscape, Playback, Sentence, SoundLayer, SoundPlace, Sounds,
    Soundscape, Soundscript, Wave, Word,
};
pub use space::{Bounds, Cell, SECTION_SIDE, SectionPos, UNITS_PER_BLOCK};
pub use story::{Chapter, LevelChange, Scene, SceneEvent, Story, Title};
pub use surface_properties::{SurfaceProperties, SurfaceProperty};
pub use visibility::{Tree, TreeLeaf, TreeNode, Visibility};
pub use volumes::{Filling, Liquid, Run, Volumes};

/// The bundle format that this compiler writes.
pub const FORMAT_VERSION: u32 = 1;

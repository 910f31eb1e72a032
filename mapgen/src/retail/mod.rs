//! A campaign the size of a retail game's, for benchmarks.

mod assets;
mod light;
mod logic;
mod model;
mod props;
mod random;
mod sound;
mod texture;
mod town;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, thread};

use assets::{Catalogue, File};
use model::Model;
use sound::Sound;
use texture::Texture;

use crate::{Map, VpkEntry, sky_box, vpk};

const TEXTURES: usize = 700;
const MODELS: usize = 480;
const SOUNDS: usize = 300;
const PROPS: usize = 9000;
/// Beside those that are props or play sounds.
const ENTITIES: usize = 3000;
/// So many lots make about 250,000 fragments.
const LOTS: usize = 169;
/// How many files go in each numbered archive.
const FILES_IN_ARCHIVE: usize = 400;
const SKY: &str = "retail";

const PROJECT: &str = "[campaign]\nname = \"retail\"\nmaps = [\"maps/*.bsp\"]\ngames = [\".\"]\n";
const GAMEINFO: &str = r#""GameInfo"
{
	game	"src2mcc benchmark"

	FileSystem
	{
		SearchPaths
		{
			game+mod	|gameinfo_path|.
			game		|gameinfo_path|content.vpk
		}
	}
}
"#;

/// The size of a campaign, on which alone its bytes depend.
#[derive(Clone, Copy, Debug)]
pub struct Campaign {
    /// How many maps it has.
    pub maps: usize,
    /// Up to 1, at which a map has about 250,000 fragments, 700 textures, 3,000 entities of
    /// logic, 9,000 props of 480 models, and 300 sounds.
    pub scale: f64,
    /// If set, the maps have next to nothing of all else.
    pub only: Option<Bulk>,
}

/// Something that a map can have much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulk {
    /// Brushes and terrain.
    Faces,
    /// Props of a few models, in a town with room for them all.
    Props,
    /// Textures, on enough brushes to show them all.
    Textures,
}

/// A change to one file of a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// One key of one logic entity of the first map.
    Entity,
    /// The pixels of a loose texture of the largest size, which every map draws.
    Texture,
    /// The vertices of a loose model, which every map shows.
    Model,
    /// The samples of a loose sound, which every map plays.
    Sound,
    /// The first map with one more brush, and other light.
    Recompile,
}

impl Edit {
    /// The file that it replaces, from the project's folder.
    pub fn path(self) -> String {
        match self {
            Self::Entity | Self::Recompile => map_path(0),
            Self::Texture => Texture::FIRST.path("vtf"),
            Self::Model => Model::FIRST.path("vvd"),
            Self::Sound => Sound::FIRST.path(),
        }
    }
}

impl Campaign {
    /// So many maps, with some of everything.
    pub fn new(maps: usize, scale: f64) -> Self {
        Self { maps, scale, only: None }
    }

    /// How many textures each map draws.
    pub fn textures(self) -> usize {
        self.scaled(TEXTURES, &[Bulk::Textures])
    }

    /// How many models each map shows.
    pub fn models(self) -> usize {
        self.scaled(MODELS, &[])
    }

    /// How many props each map has.
    pub fn props(self) -> usize {
        self.scaled(PROPS, &[Bulk::Props])
    }

    /// How many sounds each map plays.
    pub fn sounds(self) -> usize {
        self.scaled(SOUNDS, &[])
    }

    /// Writes the project into a folder, on every core.
    pub fn write(self, root: &Path) -> io::Result<()> {
        let save = |path: &str, bytes: &[u8]| {
            let path = root.join(path);
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            fs::write(path, bytes)
        };
        save("src2mcc.toml", PROJECT.as_bytes())?;
        save("gameinfo.txt", GAMEINFO.as_bytes())?;
        let mut entries = Vec::new();
        for (is_loose, (path, bytes)) in self.content() {
            if is_loose {
                save(&path, &bytes)?;
            } else {
                let archive = (entries.len() / FILES_IN_ARCHIVE) as u16;
                entries.push(VpkEntry::new(&path, bytes).in_archive(archive));
            }
        }
        vpk("content", 2, &entries).iter().try_for_each(|(path, bytes)| save(path, bytes))?;
        let save_map = |index| save(&map_path(index), &self.bsp(index, index, |_| ()));
        on_every_core(self.maps, save_map).into_iter().collect()
    }

    /// The file that an edit replaces, at each of some revisions. No two are alike.
    ///
    /// Revision 0 is the file as [`Campaign::write`] writes it.
    pub fn revisions(self, edit: Edit, revisions: &[usize]) -> Vec<Vec<u8>> {
        on_every_core(revisions.len(), |index| self.revision(edit, revisions[index]))
    }

    fn revision(self, edit: Edit, revision: usize) -> Vec<u8> {
        match edit {
            Edit::Texture => Texture::FIRST.vtf(revision),
            Edit::Model => Model::FIRST.vvd(revision),
            Edit::Sound => Sound::FIRST.wav(revision),
            _ if revision == 0 => self.bsp(0, 0, |_| ()),
            Edit::Entity => self.bsp(0, 0, |map| logic::edit(map, revision)),
            Edit::Recompile => {
                self.bsp(0, self.maps + revision, |map| town::add_brush(map, revision))
            }
        }
    }

    /// The game's files, each with whether it is loose.
    fn content(self) -> Vec<(bool, File)> {
        let of_kind = |count, files: &(dyn Fn(usize) -> Vec<File> + Sync)| {
            let assets = on_every_core(Catalogue::new(count).in_game(self.maps), files);
            let mark = |(number, files): (usize, Vec<File>)| {
                files.into_iter().map(move |file| (assets::is_loose(number), file))
            };
            assets.into_iter().enumerate().flat_map(mark)
        };
        let sounds: Vec<_> = (0..self.maps).map(|map| used(self.sounds(), map, Sound)).collect();
        let sky = sky_box(SKY, 256, |towards| [120, 160, (200.0 + 50.0 * towards.z) as u8]);
        of_kind(self.textures(), &|number| Texture(number).files().into())
            .chain(of_kind(self.models(), &|number| Model(number).files()))
            .chain(of_kind(self.sounds(), &|number| vec![Sound(number).file()]))
            .chain(sound::scripts(&sounds).into_iter().chain(sky).map(|file| (false, file)))
            .collect()
    }

    /// The map at an index after an edit, with the light that goes with a seed.
    fn bsp(self, index: usize, light: usize, edit: impl FnOnce(&mut Map)) -> Vec<u8> {
        let (textures, models) =
            (used(self.textures(), index, Texture), used(self.models(), index, Model));
        let lots = match self.only {
            Some(Bulk::Props | Bulk::Textures) => LOTS / 3,
            _ => self.scaled(LOTS, &[Bulk::Faces]),
        };
        let lots_a_side = (lots as f64).sqrt().ceil() as usize;
        let mut map = town::build(index, lots_a_side, &textures);
        map.sky(SKY).materials = textures.iter().map(|one| (one.name(), one.material())).collect();
        map.packed = self.packed(index);
        logic::populate(&mut map, index, lots_a_side, self.scaled(ENTITIES, &[]));
        props::scatter(&mut map, index, lots_a_side, &models, self.props());
        sound::scatter(&mut map, index, lots_a_side, &used(self.sounds(), index, Sound));
        edit(&mut map);
        props::light(&mut map, &models, light);
        light::lit_bsp(&map, light)
    }

    /// The assets that are a map's own.
    fn packed(self, map: usize) -> Vec<File> {
        let numbers = |count| Catalogue::new(count).packed_in(map);
        let textures = numbers(self.textures()).map(Texture).flat_map(Texture::files);
        let models = numbers(self.models()).map(Model).flat_map(Model::files);
        textures.chain(models).chain(numbers(self.sounds()).map(Sound).map(Sound::file)).collect()
    }

    /// Never so few that a kind of texture, lot or entity is left out.
    fn scaled(self, full: usize, kept_by: &[Bulk]) -> usize {
        let is_kept = self.only.is_none_or(|only| kept_by.contains(&only));
        (if is_kept { (full as f64 * self.scale).round() as usize } else { 0 }).max(4)
    }
}

/// The name of the map at an index.
pub fn map_name(index: usize) -> String {
    format!("town_{index:02}")
}

fn map_path(index: usize) -> String {
    format!("maps/{}.bsp", map_name(index))
}

/// The `count` assets of one kind that a map uses.
fn used<T>(count: usize, map: usize, asset: fn(usize) -> T) -> Vec<T> {
    Catalogue::new(count).used_by(map).map(asset).collect()
}

/// The results of `count` jobs, in order.
fn on_every_core<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
    let work = || std::iter::from_fn(take).map(|index| (index, job(index))).collect::<Vec<_>>();
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a job failed")).collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn revisions_repeat_exactly_and_differ_from_one_another() {
        for edit in [Edit::Entity, Edit::Texture, Edit::Model, Edit::Sound, Edit::Recompile] {
            let files = Campaign::new(1, 0.01).revisions(edit, &[0, 1, 2, 2]);
            assert!(files[0] != files[1] && files[1] != files[2] && files[0] != files[2]);
            assert!(files[2] == files[3], "{edit:?}");
        }
    }
}

//! A campaign the size of a retail game's, for benchmarks.

mod assets;
mod light;
mod logic;
mod random;
mod texture;
mod town;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, thread};

use assets::Catalogue;
use texture::Texture;

use crate::{Map, VpkEntry, vpk};

const TEXTURES: usize = 700;
const ENTITIES: usize = 3000;
/// So many lots make about 250,000 fragments.
const LOTS: usize = 169;
/// How many textures go in each numbered archive.
const TEXTURES_IN_ARCHIVE: usize = 200;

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
    /// Up to 1, at which a map has about 250,000 fragments, 700 textures and 3,000 entities.
    pub scale: f64,
}

/// A change to one file of a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// One key of one logic entity of the first map.
    Entity,
    /// The pixels of a loose texture of the largest size, which every map draws.
    Texture,
    /// The first map with one more brush, and other light.
    Recompile,
}

impl Edit {
    /// The file that it replaces, from the project's folder.
    pub fn path(self) -> String {
        match self {
            Self::Entity | Self::Recompile => map_path(0),
            Self::Texture => Texture::FIRST.path("vtf"),
        }
    }
}

impl Campaign {
    /// How many textures each map draws.
    pub fn textures(self) -> usize {
        self.scaled(TEXTURES)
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
        let textures: Vec<_> = self.catalogue().in_game(self.maps).collect();
        let files = on_every_core(textures.len(), |index| textures[index].files());
        let mut entries = Vec::new();
        for (index, (texture, files)) in textures.into_iter().zip(files).enumerate() {
            for (path, bytes) in files {
                if assets::is_loose(texture) {
                    save(&path, &bytes)?;
                } else {
                    let archive = (index / TEXTURES_IN_ARCHIVE) as u16;
                    entries.push(VpkEntry::new(&path, bytes).in_archive(archive));
                }
            }
        }
        vpk("content", 2, &entries).iter().try_for_each(|(path, bytes)| save(path, bytes))?;
        let save_map = |index| save(&map_path(index), &light::lit_bsp(&self.map(index), index));
        on_every_core(self.maps, save_map).into_iter().collect()
    }

    /// The file that an edit replaces, at each of some revisions. No two are alike.
    ///
    /// Revision 0 is the file as [`Campaign::write`] writes it.
    pub fn revisions(self, edit: Edit, revisions: &[usize]) -> Vec<Vec<u8>> {
        on_every_core(revisions.len(), |index| self.revision(edit, revisions[index]))
    }

    fn revision(self, edit: Edit, revision: usize) -> Vec<u8> {
        if edit == Edit::Texture {
            return Texture::FIRST.vtf(revision);
        }
        let (mut map, mut light) = (self.map(0), 0);
        if revision > 0 && edit == Edit::Entity {
            logic::edit(&mut map, revision);
        } else if revision > 0 {
            town::add_brush(&mut map, revision);
            light = self.maps + revision;
        }
        light::lit_bsp(&map, light)
    }

    fn map(self, index: usize) -> Map {
        let catalogue = self.catalogue();
        let textures: Vec<_> = catalogue.drawn_by(index).collect();
        let lots_a_side = (self.scaled(LOTS) as f64).sqrt().ceil() as usize;
        let mut map = town::build(index, lots_a_side, &textures);
        logic::populate(&mut map, index, lots_a_side, self.scaled(ENTITIES));
        map.materials = textures.iter().map(|one| (one.name(), one.material())).collect();
        map.packed = catalogue.packed_in(index).flat_map(Texture::files).collect();
        map
    }

    fn catalogue(self) -> Catalogue {
        Catalogue::new(self.textures())
    }

    /// Never so few that a kind of texture, lot or entity is left out.
    fn scaled(self, full: usize) -> usize {
        ((full as f64 * self.scale).round() as usize).max(4)
    }
}

/// The name of the map at an index.
pub fn map_name(index: usize) -> String {
    format!("town_{index:02}")
}

fn map_path(index: usize) -> String {
    format!("maps/{}.bsp", map_name(index))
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
        for edit in [Edit::Entity, Edit::Texture, Edit::Recompile] {
            let files = Campaign { maps: 1, scale: 0.01 }.revisions(edit, &[0, 1, 2, 2]);
            assert!(files[0] != files[1] && files[1] != files[2] && files[0] != files[2]);
            assert!(files[2] == files[3], "{edit:?}");
        }
    }
}

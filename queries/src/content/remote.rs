//! Content on a server: whole files pinned by their digest, and a VPK's entries by their CRC.

use std::collections::BTreeMap;
use std::io::Read as _;
use std::sync::Mutex;

use formats::{Digest, vpk};

use super::cache::{self, Slot};
use super::http::{Reply, Request, mismatch};
use super::{Content, Location};
use crate::db::Db;
use crate::sync::lock;
use crate::{Code, Diagnostic, Fallible};

const FOLDER: &str = "downloads";
/// No single entry is larger.
const MOST_ENTRY_BYTES: u64 = 1 << 30;

/// Lets one thread fetch a whole part while the others, who want it too, wait.
static WHOLE_PART: Mutex<()> = Mutex::new(());

/// What a remote file is declared to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pin {
    /// Its length in bytes.
    pub length: u64,
    /// The digest of its bytes.
    pub sha256: Digest,
}

/// The file at `url`, from the cache if it is there.
#[salsa::tracked(returns(clone))]
pub(crate) fn download(db: &dyn Db, url: String, pin: Pin) -> Fallible<Location> {
    let slot = Slot::new(db, FOLDER, pin.sha256);
    let verify = |file: Location| (cache::digest(db, &file) == Ok(pin.sha256)).then_some(file);
    let file = match slot.get(verify) {
        Some(file) => file,
        None => {
            fetch(db, &url, pin, &slot)?;
            slot.get(verify).ok_or_else(|| slot.lost())?
        }
    };
    check_length(&url, file.len(), pin.length).map(|()| file)
}

fn fetch(db: &dyn Db, url: &str, pin: Pin, slot: &Slot) -> Fallible<()> {
    let request = Request { url, range: None, most_bytes: pin.length.saturating_add(1) };
    let (draft, copied) = request.send(db, |reply| {
        let mut draft = slot.draft()?;
        Ok(draft.append(reply.body)?.map(|copied| (draft, copied)))
    })?;
    check_length(url, copied.length, pin.length)?;
    if copied.digest != pin.sha256 {
        return Err(mismatch(url, format!("its SHA-256 is {}", copied.digest)));
    }
    slot.keep(draft)
}

fn check_length(url: &str, found: u64, declared: u64) -> Fallible<()> {
    match found.cmp(&declared) {
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Less => {
            Err(mismatch(url, format!("it has {found} bytes, not {declared}")))
        }
        std::cmp::Ordering::Greater => Err(mismatch(url, format!("it has over {declared} bytes"))),
    }
}

/// The numbered parts of a VPK, which lie beside its `_dir` file on a server.
#[derive(Debug, PartialEq)]
pub(crate) struct RemoteParts {
    directory_url: String,
    directory: Digest,
    /// Where the last entry of each part ends.
    extents: BTreeMap<u16, u64>,
}

impl RemoteParts {
    pub(super) fn new(url: &str, pin: Pin, entries: &[vpk::Entry]) -> Self {
        let mut extents = BTreeMap::new();
        for (number, end) in entries.iter().filter_map(|one| Some((one.archive?, one.data.end))) {
            let extent = extents.entry(number).or_default();
            *extent = end.max(*extent);
        }
        Self { directory_url: url.to_owned(), directory: pin.sha256, extents }
    }

    /// The whole of `entry`, whose data is in the part with this number.
    pub(super) fn locate(
        &self,
        db: &dyn Db,
        number: u16,
        entry: &vpk::Entry,
        preload: &Location,
    ) -> Fallible<Location> {
        if entry.size() > MOST_ENTRY_BYTES {
            let message = format!("it takes {} bytes, and the limit is 1 GiB", entry.size());
            return Err(Diagnostic::error(Code::LimitExceeded, message));
        }
        let name = format!("{}-{number:03}", self.directory);
        let slot = Slot::new(db, FOLDER, format!("{name}-{}-{}", entry.data.start, entry.data.end));
        let verify = |data: Location| {
            let whole = Location::joined([preload.clone(), data]).requiring(entry.crc32);
            (whole.len() == entry.size() && Content::at(db, whole.clone()).is_ok()).then_some(whole)
        };
        if let Some(whole) = slot.get(verify) {
            return Ok(whole);
        }
        let (url, part) = (self.url(number), Slot::new(db, FOLDER, name));
        let extent = self.extents.get(&number).copied().unwrap_or(entry.data.end);
        let fetch = EntryFetch { db, url: &url, entry, preload: preload.read()?, part, extent };
        let mut draft = slot.draft()?;
        draft.append(&fetch.data()?[..])?.map_err(|_| slot.lost())?;
        slot.keep(draft)?;
        slot.get(verify).ok_or_else(|| slot.lost())
    }

    fn url(&self, number: u16) -> String {
        let url = &self.directory_url;
        let (file, query) = url.split_at(url.find(['?', '#']).unwrap_or(url.len()));
        let lower = file.to_ascii_lowercase();
        let stem = lower.strip_suffix(".vpk").unwrap_or(&lower);
        let stem = stem.strip_suffix("_dir").unwrap_or(stem);
        format!("{}_{number:03}.vpk{query}", &file[..stem.len()])
    }
}

/// One entry on its way from the server.
struct EntryFetch<'a> {
    db: &'a dyn Db,
    url: &'a str,
    entry: &'a vpk::Entry,
    preload: Vec<u8>,
    /// Holds the whole part, if the server ignores ranges, so that it is fetched only once.
    part: Slot<'a>,
    extent: u64,
}

impl EntryFetch<'_> {
    fn data(&self) -> Fallible<Vec<u8>> {
        if let Some(data) = self.in_whole_part() {
            return Ok(data);
        }
        let range = Some(self.entry.data.clone());
        let request = Request { url: self.url, range, most_bytes: self.extent };
        let received = request.send(self.db, |reply| self.receive(reply))?;
        let path = &self.entry.path;
        received.ok_or_else(|| mismatch(self.url, format!("{path} in it fails its checksum")))
    }

    fn receive(&self, reply: Reply) -> Fallible<std::io::Result<Option<Vec<u8>>>> {
        if reply.is_partial {
            let (mut data, range) = (Vec::new(), &self.entry.data);
            let read = reply.body.take(range.end - range.start + 1).read_to_end(&mut data);
            return Ok(read.map(|_| self.verified(data)));
        }
        let _only_one = lock(&WHOLE_PART);
        if let Some(data) = self.in_whole_part() {
            return Ok(Ok(Some(data)));
        }
        let mut draft = self.part.draft()?;
        if let Err(error) = draft.append(reply.body)? {
            return Ok(Err(error));
        }
        self.part.keep(draft)?;
        Ok(Ok(self.in_whole_part()))
    }

    fn in_whole_part(&self) -> Option<Vec<u8>> {
        self.part.get(|part| self.verified(part.slice(self.entry.data.clone()).read().ok()?))
    }

    fn verified(&self, data: Vec<u8>) -> Option<Vec<u8>> {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&self.preload);
        checksum.update(&data);
        let is_whole = (self.preload.len() + data.len()) as u64 == self.entry.size();
        (is_whole && checksum.finalize() == self.entry.crc32).then_some(data)
    }
}

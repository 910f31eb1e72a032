//! Content on a server: whole files pinned by their digest, and a VPK's entries by their CRC.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::Mutex;

use formats::{Digest, vpk};

use super::cache::{self, Slot};
use super::http::{Reply, Request, failed, mismatch};
use super::{Content, Location};
use crate::db::Db;
use crate::sync::lock;
use crate::{Code, Diagnostic, Fallible};

const FOLDER: &str = "downloads";
/// No single entry is larger.
const MOST_ENTRY_BYTES: u64 = 1 << 30;
/// The requests that one entry may take.
const MOST_PIECES: usize = 1024;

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

/// What one request gives of an entry's data.
enum Received {
    /// Its next bytes.
    Piece(Vec<u8>),
    /// All of it, unless it fails its checksum.
    All(Option<Vec<u8>>),
}

/// Up to `length` bytes of `body`, after its first `lead`.
fn piece(mut body: impl Read, lead: u64, length: u64) -> io::Result<Vec<u8>> {
    io::copy(&mut body.by_ref().take(lead), &mut io::sink())?;
    let mut piece = Vec::new();
    // One byte more reaches the body's end, which frees the connection for the next request.
    body.take(length + 1).read_to_end(&mut piece)?;
    piece.truncate(length as usize);
    if piece.is_empty() { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(piece) }
}

impl EntryFetch<'_> {
    fn data(&self) -> Fallible<Vec<u8>> {
        if let Some(data) = self.in_whole_part() {
            return Ok(data);
        }
        let path = &self.entry.path;
        self.requested()?
            .ok_or_else(|| mismatch(self.url, format!("{path} in it fails its checksum")))
    }

    /// The data, unless it fails its checksum. A server may send less of a range than is asked for.
    fn requested(&self) -> Fallible<Option<Vec<u8>>> {
        let (mut data, mut rest) = (Vec::new(), self.entry.data.clone());
        for _ in 0..MOST_PIECES {
            if rest.is_empty() {
                return Ok(self.verified(data));
            }
            let range = Some(rest.clone());
            let request = Request { url: self.url, range, most_bytes: self.extent };
            let received = request.send(self.db, |reply| match reply.lead {
                Some(lead) => {
                    Ok(piece(reply.body, lead, rest.end - rest.start).map(Received::Piece))
                }
                None => Ok(self.receive_whole_part(reply)?.map(Received::All)),
            })?;
            match received {
                Received::All(data) => return Ok(data),
                Received::Piece(piece) => {
                    rest.start += piece.len() as u64;
                    data.extend(piece);
                }
            }
        }
        Err(failed(self.url, format!("the server sends one file in {MOST_PIECES} pieces or more")))
    }

    fn receive_whole_part(&self, reply: Reply) -> Fallible<io::Result<Option<Vec<u8>>>> {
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

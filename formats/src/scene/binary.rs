//! A compiled scene, whose strings are in its image's pool.

use super::{Builder, COMBINED_FILE, CaptionRole, Draft, MOST_EVENTS, checked_name, join_channel};
use crate::bundle::{Scene, SceneEvent};
use crate::{Cursor, Error, Result};

const VERSION: u8 = 4;

const KINDS: [&str; 19] = [
    "unspecified",
    "section",
    "expression",
    "lookat",
    "moveto",
    SceneEvent::SPEAK,
    "gesture",
    "sequence",
    "face",
    "firetrigger",
    "flexanimation",
    SceneEvent::SUBSCENE,
    "loop",
    "interrupt",
    "stoppoint",
    "permitresponses",
    "generic",
    "camera",
    "script",
];

const ACTIVE: u8 = 8;
const FLAGS: [(u8, &str); 5] = [
    (1, "resumecondition"),
    (2, "lockbodyfacing"),
    (4, "fixedlength"),
    (16, "forceshortmovement"),
    (32, "playoverscript"),
];
const SPEECH_FLAGS: [(u8, &str); 3] =
    [(1, COMBINED_FILE), (2, "cc_combinedusesgender"), (4, "cc_noattenuate")];

const RAMP_SAMPLE_BYTES: usize = 5;
const FLEX_SAMPLE_BYTES: usize = 7;
/// The size of a record in each of an event's four lists of tags.
const TAG_BYTES: [usize; 4] = [3, 3, 4, 4];

pub(super) fn parse(bytes: &[u8], strings: &[String]) -> Result<Scene> {
    let mut cursor = Cursor::new(bytes, "the compiled scene");
    if cursor.take(4)? != b"bvcd" {
        return Err(Error::corrupt("the compiled scene does not start with `bvcd`"));
    }
    let (version, _text_checksum) = (cursor.u8()?, cursor.u32()?);
    if version != VERSION {
        return Err(Error::unsupported(format!("the compiled scene is of version {version}")));
    }
    let mut reader = Reader { cursor, strings, events_read: 0 };
    let mut scene = Builder { drafts: reader.events()?, ..Builder::default() };
    for _ in 0..reader.cursor.u8()? {
        reader.actor(&mut scene)?;
    }
    scene.finish()
}

fn names_of(bits: u8, names: &[(u8, &str)]) -> Vec<String> {
    names.iter().filter(|(bit, _)| bits & bit != 0).map(|&(_, name)| name.to_owned()).collect()
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    strings: &'a [String],
    events_read: usize,
}

impl Reader<'_> {
    fn string(&mut self) -> Result<String> {
        let index = self.cursor.u16()?;
        let absent = || Error::corrupt(format!("the image has no string {index}"));
        checked_name(self.strings.get(usize::from(index)).ok_or_else(absent)?).map(str::to_owned)
    }

    fn actor(&mut self, scene: &mut Builder) -> Result<()> {
        let (name, mut drafts) = (self.string()?, Vec::new());
        for _ in 0..self.cursor.u8()? {
            let (channel, mut events) = (self.string()?, self.events()?);
            join_channel(&mut events, &channel, self.cursor.u8()? != 0);
            drafts.extend(events);
        }
        scene.add_actor(&name, drafts, self.cursor.u8()? != 0);
        Ok(())
    }

    fn events(&mut self) -> Result<Vec<Draft>> {
        let count = self.cursor.u8()?;
        self.events_read += usize::from(count);
        if self.events_read > MOST_EVENTS {
            return Err(Error::over_limit(MOST_EVENTS, "events"));
        }
        (0..count).map(|_| self.event()).collect()
    }

    fn event(&mut self) -> Result<Draft> {
        let number = self.cursor.u8()?;
        let unknown = || Error::unsupported(format!("an event is of the unknown type {number}"));
        let kind = *KINDS.get(usize::from(number)).ok_or_else(unknown)?;
        let mut event = SceneEvent {
            kind: kind.to_owned(),
            name: self.string()?,
            start: self.cursor.f32()?,
            end: Some(self.cursor.f32()?),
            parameters: [self.string()?, self.string()?, self.string()?],
            ..SceneEvent::default()
        };
        self.skip_list(RAMP_SAMPLE_BYTES)?;
        let bits = self.cursor.u8()?;
        (event.flags, event.distance) = (names_of(bits, &FLAGS), self.cursor.f32()?);
        self.skip_animation(kind)?;

        let mut draft = Draft { event, is_inactive: bits & ACTIVE == 0, ..Draft::default() };
        match kind {
            "loop" => draft.event.loops = Some(self.cursor.i8()?.into()),
            SceneEvent::SPEAK => self.speech(&mut draft)?,
            _ => {}
        }
        Ok(draft)
    }

    fn speech(&mut self, draft: &mut Draft) -> Result<()> {
        draft.caption_role = match self.cursor.u8()? {
            1 => CaptionRole::Follows,
            2 => CaptionRole::Disabled,
            _ => CaptionRole::Leads,
        };
        draft.caption_token = self.string()?;
        draft.event.flags.extend(names_of(self.cursor.u8()?, &SPEECH_FLAGS));
        Ok(())
    }

    fn skip_list(&mut self, record_bytes: usize) -> Result<()> {
        let count = self.cursor.u8()?;
        self.cursor.records(count.into(), record_bytes).map(drop)
    }

    fn skip_animation(&mut self, kind: &str) -> Result<()> {
        TAG_BYTES.into_iter().try_for_each(|bytes| self.skip_list(bytes))?;
        if kind == "gesture" {
            let _sequence_duration = self.cursor.f32()?;
        }
        if self.cursor.u8()? != 0 {
            let _relative_tag_and_its_wave = self.cursor.u32()?;
        }
        (0..self.cursor.u8()?).try_for_each(|_| self.skip_flex_track())
    }

    fn skip_flex_track(&mut self) -> Result<()> {
        const HAS_BALANCE: u8 = 2;
        let (_name, bits) = (self.cursor.u16()?, self.cursor.u8()?);
        let _range = self.cursor.f32s::<2>()?;
        for _ in 0..=u8::from(bits & HAS_BALANCE != 0) {
            let samples = self.cursor.u16()?;
            self.cursor.records(samples.into(), FLEX_SAMPLE_BYTES)?;
        }
        Ok(())
    }
}

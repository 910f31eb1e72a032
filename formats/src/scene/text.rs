//! A scene as Faceposer saves it.

use std::ops::Range;

use super::{Builder, COMBINED_FILE, CaptionRole, Draft, MOST_EVENTS, checked_name, join_channel};
use crate::bundle::Scene;
use crate::keyvalues::lexer::{Kind, Lexer};
use crate::keyvalues::source_text;
use crate::text::{bounded_float, leading_int};
use crate::{Error, ErrorKind, Result};

const FLAGS: [&str; 8] = [
    "resumecondition",
    "lockbodyfacing",
    "fixedlength",
    "forceshortmovement",
    "playoverscript",
    COMBINED_FILE,
    "cc_combinedusesgender",
    "cc_noattenuate",
];

/// Reads a `.vcd`. An error's span counts bytes of [`source_text`].
pub fn parse(bytes: &[u8]) -> Result<Scene> {
    let source = source_text(bytes);
    let (mut reader, mut scene) =
        (Reader { tokens: Lexer::new(&source), events_read: 0 }, Builder::default());
    let mut is_scene = source.starts_with("// Choreo");
    while let Some(keyword) = reader.keyword(None)? {
        match keyword.as_str() {
            "event" => scene.drafts.push(reader.event()?),
            "actor" => reader.actor(&mut scene)?,
            _ => continue,
        }
        is_scene = true;
    }
    match is_scene {
        true => scene.finish(),
        false => Err(Error::new(ErrorKind::Foreign, "it is not the text of a scene")),
    }
}

struct Reader<'a> {
    tokens: Lexer<'a>,
    events_read: usize,
}

fn unclosed(brace: &Range<usize>) -> Error {
    Error::new(ErrorKind::Truncated, "this brace is never closed").at(brace.clone())
}

impl<'a> Reader<'a> {
    /// The next bare word in the block that opens at `brace`, or in the file. None at its end.
    fn keyword(&mut self, brace: Option<&Range<usize>>) -> Result<Option<String>> {
        let mut skipped = Vec::new();
        for token in &mut self.tokens {
            match token.kind {
                Kind::Bare if skipped.is_empty() => return Ok(Some(token.text.to_lowercase())),
                Kind::Open => skipped.push(token.span),
                Kind::Close if skipped.pop().is_some() => {}
                Kind::Close if brace.is_some() => return Ok(None),
                Kind::Close => {
                    return Err(Error::corrupt("this closing brace closes nothing").at(token.span));
                }
                _ => {}
            }
        }
        skipped.last().or(brace).map_or(Ok(None), |brace| Err(unclosed(brace)))
    }

    fn value(&mut self) -> Result<&'a str> {
        match self.tokens.next() {
            Some(token) if matches!(token.kind, Kind::Bare | Kind::Quoted) => {
                checked_name(token.text).map_err(|error| error.at(token.span))
            }
            Some(token) => Err(Error::corrupt("a value belongs here").at(token.span)),
            None => Err(Error::new(ErrorKind::Truncated, "the scene ends where a value belongs")),
        }
    }

    fn open(&mut self) -> Result<Range<usize>> {
        match self.tokens.next() {
            Some(token) if token.kind == Kind::Open => Ok(token.span),
            Some(token) => Err(Error::corrupt("an opening brace belongs here").at(token.span)),
            None => Err(Error::new(ErrorKind::Truncated, "the scene ends where a block belongs")),
        }
    }

    fn actor(&mut self, scene: &mut Builder) -> Result<()> {
        let (name, brace) = (self.value()?, self.open()?);
        let (mut drafts, mut is_active) = (Vec::new(), true);
        while let Some(keyword) = self.keyword(Some(&brace))? {
            match keyword.as_str() {
                "channel" => drafts.extend(self.channel()?),
                "active" => is_active = leading_int(self.value()?) != 0,
                _ => {}
            }
        }
        scene.add_actor(name, drafts, is_active);
        Ok(())
    }

    fn channel(&mut self) -> Result<Vec<Draft>> {
        let (name, brace) = (self.value()?, self.open()?);
        let (mut drafts, mut is_active) = (Vec::new(), true);
        while let Some(keyword) = self.keyword(Some(&brace))? {
            match keyword.as_str() {
                "event" => drafts.push(self.event()?),
                "active" => is_active = leading_int(self.value()?) != 0,
                _ => {}
            }
        }
        join_channel(&mut drafts, name, is_active);
        Ok(drafts)
    }

    fn event(&mut self) -> Result<Draft> {
        self.events_read += 1;
        if self.events_read > MOST_EVENTS {
            return Err(Error::over_limit(MOST_EVENTS, "events"));
        }
        let mut draft = Draft::default();
        draft.event.kind = self.value()?.to_lowercase();
        draft.event.name = self.value()?.to_owned();
        draft.event.loops = (draft.event.kind == "loop").then_some(-1);
        let brace = self.open()?;
        while let Some(keyword) = self.keyword(Some(&brace))? {
            self.property(&mut draft, keyword)?;
        }
        Ok(draft)
    }

    fn property(&mut self, draft: &mut Draft, keyword: String) -> Result<()> {
        let event = &mut draft.event;
        match keyword.as_str() {
            "time" => {
                event.start = bounded_float(self.value()?);
                event.end = Some(bounded_float(self.value()?));
            }
            "param" => event.parameters[0] = self.value()?.to_owned(),
            "param2" => event.parameters[1] = self.value()?.to_owned(),
            "param3" => event.parameters[2] = self.value()?.to_owned(),
            "distancetotarget" => event.distance = bounded_float(self.value()?),
            "loopcount" => event.loops = Some(leading_int(self.value()?)),
            "active" => draft.is_inactive = leading_int(self.value()?) == 0,
            "cctoken" => draft.caption_token = self.value()?.to_owned(),
            "cctype" => {
                draft.caption_role = match self.value()?.to_lowercase().as_str() {
                    "cc_slave" => CaptionRole::Follows,
                    "cc_disabled" => CaptionRole::Disabled,
                    _ => CaptionRole::Leads,
                }
            }
            flag if FLAGS.contains(&flag) => event.flags.push(keyword),
            _ => {}
        }
        Ok(())
    }
}

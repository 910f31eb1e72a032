//! The entity lump.

use std::borrow::Cow;

use crate::{Error, ErrorKind, Result, keyvalues, text};

/// Source stops at 8192, and its roomiest branch at 65,536.
const MOST_ENTITIES: usize = 1 << 18;
const MOST_KEYS: usize = 1 << 21;

/// One entity: its keys and values in order, with repeats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Entity {
    /// Each key with its value.
    pub keyvalues: Vec<(String, String)>,
}

/// A keyvalue that connects an event to an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Output<'a> {
    /// The key.
    pub event: &'a str,
    /// Who receives the input.
    pub target: &'a str,
    /// What they receive.
    pub input: &'a str,
    /// Its parameter, or nothing.
    pub parameter: &'a str,
    /// Seconds to wait.
    pub delay: f32,
    /// How often it may fire, or -1 for no limit.
    pub times: i32,
}

impl Entity {
    /// The value of `key`, whatever its case. The last of several wins, as in Source.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.keyvalues.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key))?;
        Some(value)
    }

    /// The entity's class, in lower case.
    pub fn class(&self) -> String {
        self.get("classname").unwrap_or_default().to_ascii_lowercase()
    }

    /// The integer under `key`, or 0.
    pub fn int(&self, key: &str) -> i32 {
        self.get(key).map_or(0, text::leading_int)
    }

    /// The three numbers under `key`, or zeros.
    pub fn vector(&self, key: &str) -> [f64; 3] {
        text::floats(self.get(key).unwrap_or_default())
    }

    /// Pitch, yaw and roll in degrees, from `angles` or the older `angle`.
    pub fn angles(&self) -> [f64; 3] {
        match (self.get("angles"), self.get("angle").map(text::leading_float)) {
            (None, Some(-1.0)) => [-90.0, 0.0, 0.0],
            (None, Some(-2.0)) => [90.0, 0.0, 0.0],
            (None, Some(yaw)) => [0.0, yaw, 0.0],
            _ => self.vector("angles"),
        }
    }

    /// The N of a brush entity's model `*N`.
    pub fn brush_model(&self) -> Option<u32> {
        self.get("model")?.strip_prefix('*')?.trim().parse().ok()
    }

    /// The keyvalues that have the form of an output.
    pub fn outputs(&self) -> impl Iterator<Item = Output<'_>> {
        self.keyvalues.iter().filter_map(|(key, value)| Output::parse(key, value))
    }
}

impl<'a> Output<'a> {
    fn parse(event: &'a str, value: &'a str) -> Option<Self> {
        let escaped = value.contains('\x1b');
        let mut fields = value.split(if escaped { '\x1b' } else { ',' });
        let mut next = || fields.next();
        let (target, input, parameter, delay, times) =
            (next()?, next()?, next()?, next()?, next()?);
        // Without the game's class definitions, only its shape tells an output from a list.
        let is_number = |field: &str| field.trim().parse::<f64>().is_ok();
        let named_like_one = ["on", "out"].iter().any(|prefix| {
            event.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        });
        let shaped_like_one = is_number(delay) && is_number(times) && !is_number(input);
        (escaped || named_like_one || shaped_like_one).then(|| Self {
            event,
            target,
            input,
            parameter,
            delay: (text::leading_float(delay) as f32).clamp(f32::MIN, f32::MAX),
            times: Some(text::leading_int(times)).filter(|&times| times != 0).unwrap_or(-1),
        })
    }
}

/// The lump's text. One that has been through an editor may have a byte order mark, or be UTF-16.
///
/// Any other stays as it is, since each value in it may be in an encoding of its own.
pub fn source(lump: &[u8]) -> Cow<'_, [u8]> {
    match text::evident_encoding(lump) {
        Some(_) => keyvalues::source_text(lump).into_bytes().into(),
        None => lump.into(),
    }
}

/// Reads the entity lump. An error's span counts bytes of [`source`].
pub fn parse(lump: &[u8]) -> Result<Vec<Entity>> {
    let bytes = source(lump);
    let end = bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len());
    let mut tokens = Tokens { bytes: &bytes[..end], position: 0, start: 0, runaway: None };
    let (mut entities, mut keys_left) = (Vec::new(), MOST_KEYS);
    while let Some(token) = tokens.next()? {
        if token != Token::Open {
            return Err(tokens.fault("an entity must start with `{`"));
        }
        if entities.len() == MOST_ENTITIES {
            return Err(Error::over_limit(MOST_ENTITIES, "entities"));
        }
        tokens.runaway = None;
        // A stray quote turns all that follows inside out, so the parser trips far from it.
        let entity = parse_entity(&mut tokens, &mut keys_left);
        entities.push(entity.map_err(|error| tokens.runaway.map_or(error, stray_quote))?);
    }
    Ok(entities)
}

fn stray_quote(at: usize) -> Error {
    Error::corrupt("this line has a quote too many or too few").at(at..at + 1)
}

fn parse_entity(tokens: &mut Tokens<'_>, keys_left: &mut usize) -> Result<Entity> {
    let opening = tokens.start..tokens.position;
    let mut entity = Entity::default();
    loop {
        let key = match tokens.next()? {
            Some(Token::Close) => return Ok(entity),
            Some(Token::Text(key)) => key,
            Some(Token::Open) => return Err(tokens.fault("the entity before this has no `}`")),
            None => {
                return Err(Error::new(ErrorKind::Truncated, "this entity has no `}`").at(opening));
            }
        };
        let no_value = tokens.start..tokens.position;
        let Some(Token::Text(value)) = tokens.next()? else {
            return Err(Error::corrupt("this key has no value").at(no_value));
        };
        *keys_left =
            keys_left.checked_sub(1).ok_or_else(|| Error::over_limit(MOST_KEYS, "keys"))?;
        entity.keyvalues.push((text::decode(key), text::with_line_feeds(text::decode(value))));
    }
}

#[derive(PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Text(&'a [u8]),
}

struct Tokens<'a> {
    bytes: &'a [u8],
    position: usize,
    /// Where the last token began.
    start: usize,
    /// The entity's first quote that is closed only by the one that opens a later line.
    runaway: Option<usize>,
}

impl<'a> Tokens<'a> {
    fn next(&mut self) -> Result<Option<Token<'a>>> {
        self.take_while(|byte| byte <= b' ');
        while self.bytes[self.position..].starts_with(b"//") {
            self.take_while(|byte| !matches!(byte, b'\n' | b'\r'));
            self.take_while(|byte| byte <= b' ');
        }
        self.start = self.position;
        let Some(&first) = self.bytes.get(self.position) else { return Ok(None) };
        if !b"{}\"".contains(&first) {
            let word = self.take_while(|byte| byte > b' ' && !b"{}\"".contains(&byte));
            return Ok(Some(Token::Text(word)));
        }
        self.position += 1;
        Ok(Some(match first {
            b'{' => Token::Open,
            b'}' => Token::Close,
            _ => {
                let quoted = self.take_while(|byte| byte != b'"');
                if quoted.iter().rev().take_while(|&&byte| byte <= b' ').any(|&byte| byte == b'\n')
                {
                    self.runaway.get_or_insert(self.start);
                }
                if self.position == self.bytes.len() {
                    let error = Error::new(ErrorKind::Truncated, "this quote is never closed");
                    return Err(error.at(self.start..self.start + 1));
                }
                self.position += 1;
                Token::Text(quoted)
            }
        }))
    }

    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.bytes[self.position..];
        let length = rest.iter().take_while(|&&byte| keep(byte)).count();
        self.position += length;
        &rest[..length]
    }

    fn fault(&self, message: &str) -> Error {
        Error::corrupt(message).at(self.start..self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_repeats_braces_backslashes_and_windows_1252() {
        let lump = b"{\"a\" \"{1}\"\"A\" \"c:\\\" \"origin\" \"1\xa02 3\"}{}";
        let entities = parse(lump).unwrap();
        assert_eq!(entities.len(), 2);
        assert_eq!(entities[0].keyvalues[0].1, "{1}");
        assert_eq!(entities[0].get("a"), Some("c:\\"));
        assert_eq!(entities[0].vector("origin"), [1.0, 2.0, 3.0]);
    }

    #[test]
    fn outputs_split_on_escape_before_commas() {
        let output = Output::parse("OnX", "a\x1bSay\x1bx,y\x1b1.5\x1b-1,,,0,-1").unwrap();
        assert_eq!((output.parameter, output.delay, output.times), ("x,y", 1.5, -1));
        assert_eq!(Output::parse("PressedUse", "a,Kill,,0,1").unwrap().times, 1);
        assert_eq!(Output::parse("colors", "1,2,3,4,5"), None);
    }

    #[test]
    fn faults_point_at_their_token() {
        assert_eq!(parse(b"{\"a\" \"b\" \"key\" }").unwrap_err().span, Some(9..14));
        assert_eq!(parse(b"{} {\"a\" \"b").unwrap_err().span, Some(8..9));
    }

    #[test]
    fn a_stray_quote_is_blamed_however_far_the_parser_gets() {
        let rest = "\"c\" \"d\"\n}\n".to_owned() + &"{\n\"e\" \"f g\"\n}\n".repeat(50);
        for line in [r#""a" "12" pipe""#, r#""a" "b"#, r#""a" b""#, r#"a" "b""#, r#""a" "b"""#] {
            let before = "{\n\"verse\" \"one\ntwo\n\"\n}\n{\n";
            let error = parse(format!("{before}{line}\r\n{rest}").as_bytes()).unwrap_err();
            let on_the_line = before.len()..before.len() + line.len();
            assert!(on_the_line.contains(&error.span.unwrap().start), "{line}");
        }
    }
}

//! `src2mcc.toml`.

use camino::{Utf8Path, Utf8PathBuf};
use queries::{Code, Diagnostic, Fallible, Quality, did_you_mean};
use serde::{Deserialize, Deserializer, de};
use toml::Spanned;

use super::exclude::ExcludeTable;
use super::source::Source;

pub(crate) const FILE_NAME: &str = "src2mcc.toml";

/// A project file, with its text kept so that a fault in any value can show its line.
pub(super) struct ProjectFile {
    path: Utf8PathBuf,
    text: String,
    pub campaign: CampaignTable,
    pub build: BuildTable,
    pub exclude: ExcludeTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tables {
    #[serde(default)]
    campaign: CampaignTable,
    #[serde(default)]
    build: BuildTable,
    #[serde(default)]
    exclude: ExcludeTable,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub(super) struct CampaignTable {
    pub name: Option<Spanned<String>>,
    pub maps: Option<Spanned<Vec<Spanned<Source>>>>,
    pub games: Option<Vec<Spanned<Source>>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub(super) struct BuildTable {
    #[serde(default, deserialize_with = "quality")]
    pub quality: Option<Quality>,
    pub schematics: Option<bool>,
    pub audio: Option<bool>,
}

fn quality<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Quality>, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(word) => word,
        other => other.to_string(),
    };
    text.parse().map(Some).map_err(de::Error::custom)
}

impl ProjectFile {
    pub(super) fn parse(path: &Utf8Path, bytes: &[u8]) -> Fallible<Self> {
        // Notepad and PowerShell add byte order marks, and may write UTF-16.
        let text = formats::keyvalues::source_text(bytes);
        let text = text.trim_start_matches('\u{feff}').to_owned();
        match toml::from_str(&text) {
            Ok(Tables { campaign, build, exclude }) => {
                Ok(Self { path: path.into(), text, campaign, build, exclude })
            }
            Err(error) => {
                let fault = Diagnostic::error(Code::InvalidProject, error.message().trim());
                let fault = fault.in_file(path).showing(text.as_bytes(), error.span());
                Err(match advice(error.message()) {
                    Some(help) => fault.with_help(help),
                    None => fault,
                })
            }
        }
    }

    /// Points `fault` at `value`, unless it names a file of its own.
    pub(super) fn blame<T>(&self, value: &Spanned<T>, fault: Box<Diagnostic>) -> Box<Diagnostic> {
        match fault.path {
            Some(_) => fault,
            None => fault.in_file(&self.path).showing(self.text.as_bytes(), Some(value.span())),
        }
    }
}

fn advice(message: &str) -> Option<String> {
    if message.contains("escape") || message.contains("unicode value") {
        return Some(r"write a Windows path with `/`, or in single quotes: 'C:\maps'".to_owned());
    }
    let mut quoted = message.strip_prefix("unknown field")?.split('`').skip(1).step_by(2);
    did_you_mean(quoted.next()?, quoted)
}

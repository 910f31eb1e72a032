//! Every kind of path, as people type it and as disks and archives store it.

use encoding_rs::WINDOWS_1252;
use mapgen::{VpkEntry, ZipMethod, vpk, zip};

use super::sample::{Author, FOLDER, Files, converted, installed, without_spelling};
use crate::campaign::assert_same_files;

/// [`FOLDER`] in two code pages. Slashes, which do not count, keep it as long as in UTF-8.
const WINDOWS_FOLDER: &[u8] = b"tr\xe8s t\xf4t//";
const DOS_FOLDER: &[u8] = b"tr\x8as t\x93t//";

/// As macOS stores names.
fn decomposed(text: &str) -> String {
    let accents = [('é', "e\u{301}"), ('É', "E\u{301}"), ('è', "e\u{300}"), ('ô', "o\u{302}")];
    accents.iter().fold(text.to_owned(), |text, (whole, parts)| text.replace(*whole, parts))
}

fn recoded(mut bytes: Vec<u8>, folder: &[u8]) -> Vec<u8> {
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(FOLDER.as_bytes()) {
            bytes[at..][..FOLDER.len()].copy_from_slice(folder);
        }
    }
    bytes
}

fn for_windows(files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (path, recoded(bytes, WINDOWS_FOLDER))).collect()
}

#[test]
fn the_names_on_disk_may_have_any_case_and_form_of_accent() {
    let expected = converted(Author::TIDY.project(), &[]);
    for (case, rename) in [str::to_uppercase, decomposed].into_iter().enumerate() {
        let files = Author::TIDY.project().into_iter().map(|(path, bytes)| (rename(&path), bytes));
        assert_same_files(&converted(files.collect(), &[]), &expected, &format!("case {case}"));
    }
}

#[test]
fn a_path_may_be_written_in_any_case_and_with_either_slash() {
    let expected = without_spelling(converted(Author::TIDY.project(), &[]));
    let spellings: [fn(&str) -> String; 2] = [
        |path| path.to_uppercase().replace('/', r"\"),
        |path| if path.contains('/') { decomposed(path) } else { path.to_owned() },
    ];
    for (case, spell) in spellings.into_iter().enumerate() {
        let found = without_spelling(converted(Author { spell, ..Author::TIDY }.project(), &[]));
        assert_same_files(&found, &expected, &format!("case {case}"));
    }
}

#[test]
fn a_script_may_be_in_capitals_throughout() {
    let is_prose = |path: &str| path.contains("/resource/") || path.ends_with("titles.txt");
    let kinds = [".txt", ".vmt", ".cfg", ".vdf", ".acf"];
    let mut files = Author::TIDY.project();
    for (path, bytes) in &mut files {
        if kinds.iter().any(|end| path.ends_with(end)) && !is_prose(path) {
            *bytes = str::from_utf8(bytes).unwrap().to_uppercase().into();
        }
    }
    assert_same_files(&converted(files, &[]), &converted(Author::TIDY.project(), &[]), "capitals");
}

#[test]
fn maps_models_and_archives_may_name_files_in_a_code_page() {
    let author = Author { save: |text| WINDOWS_1252.encode(text).0.into(), ..Author::TIDY };
    let content = for_windows(author.content());
    let expected = converted(Author::TIDY.project(), &[]);
    let check = |case, hall, more: Files, options: &[&str]| {
        let files = [for_windows(author.surroundings(&hall)), more].concat();
        assert_same_files(&converted(files, options), &expected, case);
    };
    let entries = content.iter().map(|(path, bytes)| VpkEntry::new(path, bytes.clone()));
    let packed = for_windows(vpk("pak01", 2, &Vec::from_iter(entries)));
    check("VPK", author.hall(), installed(packed), &[]);

    let download = recoded(zip(&content, ZipMethod::Stored), DOS_FOLDER);
    check("ZIP", author.hall(), vec![("a.zip".to_owned(), download)], &["--game", "a.zip"]);

    let (mut hall, mut loose) = (author.hall(), content);
    hall.packed.extend(loose.extract_if(.., |(path, _)| path.starts_with("models/")));
    check("pakfile", hall, installed(loose), &[]);
}

//! Every kind of text file, as editors save it.

use encoding_rs::WINDOWS_1252;

use super::sample::{Author, build, converted, tables};
use crate::campaign::assert_same_files;
use crate::harness::Scratch;

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn marked(text: &str) -> String {
    format!("\u{feff}{text}")
}

#[track_caller]
fn assert_read_alike(editors: &[fn(&str) -> Vec<u8>]) {
    let expected = converted(Author::TIDY.project(), &[]);
    for (case, &save) in editors.iter().enumerate() {
        let found = converted(Author { save, ..Author::TIDY }.project(), &[]);
        assert_same_files(&found, &expected, &format!("editor {case}"));
    }
}

#[test]
fn line_ends_change_nothing() {
    assert_read_alike(&[
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
    ]);
}

#[test]
fn byte_order_marks_change_nothing() {
    assert_read_alike(&[|text| marked(text).into(), |text| marked(&marked(text)).into()]);
}

#[test]
fn utf_16_changes_nothing() {
    assert_read_alike(&[
        |text| utf16(&marked(text).replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(&marked(text), u16::to_be_bytes),
        |text| utf16(text, u16::to_le_bytes),
    ]);
}

#[test]
fn windows_1252_changes_nothing() {
    assert_read_alike(&[|text| WINDOWS_1252.encode(text).0.into()]);
}

/// Else the tests above would pass for a file that nothing reads.
#[test]
fn each_text_file_of_the_sample_reaches_the_bundle() {
    let (project, files) = (Scratch::new(), Author::TIDY.project());
    project.write_all(files.clone());
    build(&project, &["--strict"]).succeeded();
    let whole = tables(&project);
    let kinds = [".txt", ".cfg", ".vdf", ".acf", ".vcd", ".nut", ".lmp", "base.vmt"];
    for (path, bytes) in
        files.iter().filter(|(path, _)| kinds.iter().any(|end| path.ends_with(end)))
    {
        project.delete(path);
        let run = build(&project, &["--strict"]);
        assert!(run.code == Some(1) || tables(&project) != whole, "{path}");
        project.write(path, bytes);
    }
}

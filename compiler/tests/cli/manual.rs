//! The manual keeps up with the program.

use queries::Code;

use crate::harness::Scratch;

#[test]
fn the_error_page_lists_exactly_the_codes_that_exist() {
    let rows = include_str!("../../../docs/errors.md").lines();
    let listed = rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let mut listed: Vec<_> = listed.map(|code| format!("src2mcc::{code}")).collect();
    let mut existing: Vec<_> = Code::ALL.iter().map(|code| code.name()).collect();
    listed.sort();
    existing.sort_unstable();
    assert_eq!(listed, existing);
}

#[test]
fn the_reference_has_every_command_and_option() {
    let (reference, folder) = (include_str!("../../../docs/reference.md"), Scratch::new());
    let overview = folder.run(&["--help"]).succeeded().stdout;
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"watch"));
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(reference.contains(&format!("`{command}")), "{command}");
        let help = folder.run(&[command, "--help"]).succeeded().stdout;
        let words = help.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        for option in words.filter(|word| word.starts_with("--") && *word != "--help") {
            assert!(reference.contains(option), "{command} {option}");
        }
    }
}

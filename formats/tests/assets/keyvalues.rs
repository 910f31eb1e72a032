use src2mcc_formats::ErrorKind;
use src2mcc_formats::keyvalues::{Entry, Lookup, Value, parse, source_text};

fn outline(entries: &[Entry]) -> String {
    let one = |entry: &Entry| match &entry.value {
        Value::Text(text) => format!("{}={text}", entry.key),
        Value::Block(inner) => format!("{}({})", entry.key, outline(inner)),
    };
    entries.iter().map(one).collect::<Vec<_>>().join(",")
}

#[test]
fn loose_syntax_is_no_fault() {
    for (source, expected) in [
        ("a{b 1 B 2 b 3}", "a(b=1,B=2,b=3)"),
        ("$t a/b//c // note\r%k \"x // {y}\"\0", "$t=a/b//c,%k=x // {y}"),
        (r#""p""dir\" q """#, r"p=dir\,q="),
        ("c [1 .5 1] d {9 8 7} e {9 8} $v[0] 1", "c=[1 .5 1],d={9 8 7},e(9=8),$v[0]=1"),
        ("a 1 [$X360] a 2 [!$X360] b [$OSX] { c 3 } d [$win32] {}", "a=2,d()"),
        ("a 1 [$PS3 || $WINDOWS] b 2 [$WIN32 && !$WINDOWS]", "a=1"),
    ] {
        let document = parse(source.as_bytes());
        assert_eq!(
            (outline(&document.entries).as_str(), &document.faults[..]),
            (expected, &[][..])
        );
    }
}

#[test]
fn a_fault_is_reported_once_where_it_lies() {
    for (source, expected, at) in [
        ("a { b 1 } } c 2", "a(b=1),c=2", 10..11),
        ("a { b 1", "a(b=1)", 2..3),
        ("a { b 1 c }", "a(b=1)", 8..9),
        ("a { { b 1 } }", "a(b=1)", 4..5),
        ("a { b \"1\n c 2 }", "a(b=1,c=2)", 6..8),
    ] {
        let document = parse(source.as_bytes());
        assert_eq!(outline(&document.entries), expected);
        assert_eq!(document.faults.into_iter().map(|f| f.span).collect::<Vec<_>>(), [Some(at)]);
    }
}

#[test]
fn spans_count_the_decoded_text_in_every_encoding() {
    let text = "né { Key \"é\" }";
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        let span = parse(&bytes).block("Né").unwrap().entry("KEY").unwrap().span.clone();
        assert_eq!(&source_text(&bytes)[span], "Key \"é\"");
    }
}

#[test]
fn nesting_and_faults_are_bounded() {
    let deep = parse(["a{".repeat(100_000), "}".repeat(100_000), "b 1".into()].concat().as_bytes());
    assert_eq!(deep.faults.iter().map(|f| f.kind).collect::<Vec<_>>(), [ErrorKind::TooLarge]);
    assert_eq!(deep.text("b"), Some("1"));
    assert_eq!(parse(&[b'}'; 100_000]).faults.len(), 16);
}

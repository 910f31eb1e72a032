//! Scenes, captions, sentences, titles and scripts.

use mapgen::{Lzma, Vcd, compiled_captions, language_file, scenes_image};
use src2mcc_formats::dictionary::Dictionary;
use src2mcc_formats::scene::{self, Image};
use src2mcc_formats::{sentences, vscript};

const PATH: &str = "scenes/a/talk.vcd";

fn talk() -> Vcd {
    Vcd::new("Ada")
        .event("speak", [0.5, 2.25], "Ada.Hello")
        .event("gesture", [0.25, 1.0], "wave")
        .event("loop", [3.0, -1.0], "0.5")
        .event("subscene", [1.0, 2.0], r"Scenes\Other")
}

#[test]
fn a_scene_reads_the_same_in_every_form() {
    let text = scene::parse(talk().to_string().as_bytes()).unwrap();
    let kinds = Vec::from_iter(text.events.iter().map(|event| event.kind.as_str()));
    assert_eq!((text.duration, kinds), (3.0, vec!["gesture", "speak", "subscene", "loop"]));
    let plays = Vec::from_iter(text.events.iter().filter_map(|event| event.plays.as_deref()));
    assert_eq!(plays, ["ada.hello", "scenes/other.vcd"]);
    assert_eq!((text.events[3].end, text.events[3].loops), (None, Some(2)));
    for (version, packing) in [(2, None), (3, None), (2, Some(Lzma::NoEndMarker))] {
        let image = Image::parse(&scenes_image(version, &[(PATH, &talk())], packing)).unwrap();
        assert_eq!(image.scene(PATH).unwrap().as_ref(), Some(&text));
        assert_eq!(image.scene("scenes/talk.vcd"), Ok(None));
    }
}

#[test]
fn what_is_inactive_or_shares_a_caption_is_left_out() {
    let text = br#"actor a { channel off { event speak x { time 0 9 param x } active 0 }
        channel on { event speak y { time 0 1 param y cctoken Both }
                     event speak z { time 1 2 param z cctype cc_slave cc_usingcombinedfile }
                     event speak w { time 2 3 param w active "0" } } }"#;
    let scene = scene::parse(text).unwrap();
    let captions = Vec::from_iter(scene.events.iter().map(|event| event.caption.as_deref()));
    assert_eq!((scene.duration, captions), (9.0, vec![Some("both"), None]));
}

#[test]
fn captions_read_the_same_in_both_forms() {
    let long = "é".repeat(3000);
    let texts = [("Ada.Hello", "<clr:1,2,3>\"Hi\"\n\\ ☃"), ("a", &long), ("b", &long)];
    let (text, fault) = Dictionary::text(&language_file(&texts));
    assert_eq!(fault, None);
    for dictionary in [text, Dictionary::compiled(&compiled_captions(&texts)).unwrap()] {
        for (token, text) in texts {
            assert_eq!(dictionary.get(&token.to_lowercase()), Some(text));
        }
        assert_eq!(dictionary.get("c"), None);
    }
}

const SENTENCES: &str = "// A comment.\nALERT0 npc/cop/(p120) on(v50 e80), V_NAME off. \
                         {Len 1.5 closecaption Cop.Alert}\nalert0 late\nPLAIN hello";

#[test]
fn a_sentence_is_its_words_with_their_settings() {
    let all = sentences::parse(SENTENCES.as_bytes());
    let words = all["alert0"].words.iter().map(|w| (w.wave.as_str(), w.pitch, w.volume, w.end));
    let expected = [
        ("npc/cop/on.wav", 120, 50, 80),
        ("npc/cop/_comma.wav", 120, 100, 100),
        ("npc/cop/off.wav", 120, 100, 100),
    ];
    assert_eq!(Vec::from_iter(words), expected);
    assert_eq!(all["alert0"].caption.as_deref(), Some("cop.alert"));
    assert_eq!((all.len(), all["plain"].words[0].wave.as_str()), (2, "vox/hello.wav"));
}

const SCRIPT: &str = r#"// IncludeScript("no")
    /* IncludeScript("no") */ print("IncludeScript(\"no\")"); ::DoIncludeScript("Lib/A", this)
    IncludeScript("b.nut"); IncludeScript("c" + name)
    T <- [{ map = "M1", title_text = "One", displayOnSpawn = false, displaydelay = 2.5 }]"#;

#[test]
fn a_script_gives_its_literal_includes_and_chapters() {
    assert_eq!(vscript::includes(SCRIPT), ["scripts/vscripts/lib/a.nut", "scripts/vscripts/b.nut"]);
    let row = &vscript::chapters(SCRIPT)["m1"];
    assert_eq!((row.texts[0].as_str(), row.on_spawn, row.delay), ("One", false, 2.5));
}

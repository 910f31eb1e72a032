//! `build --report`.

use std::collections::BTreeSet;
use std::fs;

use mapgen::{Brush, Entity, Vmt};

use crate::campaign::{BUNDLE, HALL, WALL_VMT, WALL_VTF, hall, texture};
use crate::harness::Scratch;

const REPORT: &str = "out/report.html";

fn page(project: &Scratch) -> String {
    String::from_utf8(project.read(REPORT)).unwrap()
}

/// What lies between each `open` and the next `close`.
fn between<'a>(page: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(open).skip(1).map(move |rest| rest.split_once(close).unwrap().0)
}

fn fact(page: &str, label: &str) -> String {
    between(page, &format!("<dt>{label}</dt><dd>"), "<").next().unwrap().to_owned()
}

fn tags(page: &str) -> BTreeSet<&str> {
    between(page, "<", ">").map(|tag| tag.split(' ').next().unwrap()).collect()
}

#[test]
fn the_page_is_an_artifact_that_stands_alone() {
    let project = Scratch::campaign();
    project.json(&["build"]).succeeded();
    assert!(!project.path(REPORT).exists());
    let bundle = project.read(BUNDLE);

    let run = project.json(&["build", "--report"]).succeeded();
    let (artifact, page) = (run.messages("artifact").pop().unwrap(), page(&project));
    assert_eq!(artifact["kind"], "report");
    assert_eq!(artifact["bytes"], page.len());
    assert_eq!(project.read(BUNDLE), bundle);
    assert!(!project.path("out/previews").exists());

    assert!(page.contains("default-src 'none'"));
    for forbidden in ["<script", "<link", "url(", "@import", "://", " style="] {
        assert!(!page.contains(forbidden), "{forbidden}");
    }
    assert!(between(&page, " src='", "'").all(|source| source.starts_with("data:image/png;")));
    assert!(between(&page, " href='", "'").all(|target| target.starts_with('#')));
    for picture in ["From the start", "From above", "Atlas page 0"] {
        assert_eq!(page.matches(&format!("alt='{picture}'")).count(), 2, "{picture}");
    }
}

#[test]
fn the_timeline_tells_computed_from_reused() {
    let project = Scratch::campaign();
    let cold = project.json(&["build", "--report"]).succeeded();
    assert_eq!(fact(&page(&project), "Stages computed"), cold.stages().len().to_string());

    project.write(WALL_VTF, texture(99));
    let edit = project.json(&["build", "--report"]).succeeded();
    let page = page(&project);
    let bars = |state| page.matches(&format!(" {state}' x=")).count();
    assert_eq!(bars("computed"), edit.stages().len());
    assert_eq!(bars("reused").to_string(), fact(&page, "Stages reused"));
    let tooltip = format!("<title>texture-encode {WALL_VTF}");
    let tooltip = between(&page, &tooltip, "</title>").next().unwrap();
    assert!(tooltip.contains("computed in") && tooltip.ends_with("changed"), "{tooltip}");
}

#[test]
fn names_stay_text() {
    let build = |campaign: &str, name: &str| {
        let (project, mut map) = (Scratch::campaign(), hall());
        map.add(Brush::cuboid([0, -90, 0], [20, -70, 20], &format!("m{name}")).detail());
        map.spawn(Entity::point(&format!("e{}", name.replace('"', "")), [0, 0, 8]));
        project.write(HALL, map.to_bsp());
        project.write("src2mcc.toml", format!("[campaign]\nname = \"{campaign}\"\n"));
        project.json(&["build", "--report"]).succeeded();
        page(&project)
    };
    let (plain, odd) = (build("test", "x"), build("it's &lt;b&gt;", "<script>'\"</style>"));
    assert_eq!(tags(&odd), tags(&plain));
    assert_eq!(odd.matches("</style>").count(), 1);
    assert!(odd.contains("<h1>it&#39;s &amp;lt;b&amp;gt;</h1>"));
    assert!(odd.contains("<code>materials/m&lt;script&gt;&#39;&quot;&lt;/style&gt;.vmt</code>"));
    assert!(odd.contains("<code>e&lt;script&gt;&#39;&lt;/style&gt;</code>"));
}

#[test]
fn a_campaign_that_no_file_could_be_named_after_stays_text() {
    let mut zip = emit::BundleWriter::new(std::io::Cursor::new(Vec::new()));
    let name = "</title></style><script>\"".to_owned();
    let campaign = emit::tables::campaign(&formats::bundle::Campaign { name, maps: Vec::new() });
    let campaign = campaign.unwrap();
    let manifest = emit::tables::manifest(std::slice::from_ref(&campaign.info)).unwrap();
    for entry in [campaign, manifest] {
        zip.add(&entry.info, &entry.packed).unwrap();
    }
    let mut bundle = emit::Bundle::new(zip.finish().unwrap()).unwrap();
    let page = emit::report::render(&mut bundle, &Default::default()).unwrap();
    assert_eq!(page.matches("&lt;/title&gt;&lt;/style&gt;&lt;script&gt;&quot;").count(), 2);
    assert!(!page.contains("<script"));
}

#[test]
fn faults_are_listed_without_local_paths() {
    let (project, elsewhere) = (Scratch::campaign(), Scratch::new());
    project.write(WALL_VMT, Vmt::lightmapped("test/absent").to_string());
    project.write("maps/broken.bsp", "VBSP");
    let folder = project.path("");
    let run = elsewhere.json(&["build", folder.to_str().unwrap(), "--report", "--keep-going"]);
    assert_eq!(run.code, Some(1));

    let page = page(&project);
    assert_eq!([fact(&page, "Maps"), fact(&page, "Errors")], ["2", "1"]);
    assert!(page.contains("not in the bundle: <b>broken</b>"));
    assert!(page.contains("broken.bsp</code>"));
    let mut listed = between(&page, "<ul class='names'>", "</ul>");
    assert!(listed.any(|names| names.contains("materials/test/absent.vtf")));
    assert!(!page.contains(folder.file_name().unwrap().to_str().unwrap()));
}

#[test]
fn a_failed_round_leaves_the_page_as_it_was() {
    let project = Scratch::campaign();
    project.json(&["build", "--report"]).succeeded();
    let before = page(&project);
    project.write(HALL, "VBSP");
    assert_eq!(project.json(&["build", "--report"]).code, Some(1));
    assert!(page(&project) == before);
}

#[test]
fn a_page_that_cannot_be_written_is_an_error() {
    let project = Scratch::campaign();
    fs::create_dir_all(project.path(REPORT)).unwrap();
    project.json(&["build", "--report"]).failed_with("write_failed");
}

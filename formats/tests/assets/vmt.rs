use src2mcc_formats::vmt::{Material, Outcome, Resolved, original_name};

const LAYERED: &str = r#"LightmappedGeneric {
    LightmappedGeneric_DX9 { $e dx9 $f dx9 }
    LightmappedGeneric_HDR_DX9 { $e hdr "GPU>=2" { $g nested } }
    LightmappedGeneric_DX8 { $a dx8 }
    >=dx90 { $b new $e new }
    <dx90_20b { $a old }
    hdr?$C lit  ldr?$a dim  !srgb?$a flat  GPU<1?$a low  !360?$d pc
    $A top $a repeat $b top $c top %key 1
    Proxy {} Proxies { Sine { $a 1 } }
}"#;

fn resolve(chain: &[&str]) -> Resolved {
    src2mcc_formats::vmt::resolve(&chain.iter().map(|file| file.as_bytes()).collect::<Vec<_>>())
}

fn material(chain: &[&str]) -> Material {
    match resolve(chain) {
        Resolved { outcome: Outcome::Material(material), faults } if faults.is_empty() => material,
        other => panic!("{other:?}"),
    }
}

fn params(chain: &[&str]) -> String {
    let pairs = material(chain).params.into_iter().map(|(key, value)| format!("{key}={value}"));
    pairs.collect::<Vec<_>>().join(" ")
}

#[test]
fn blocks_apply_as_on_directx_9_with_hdr() {
    assert_eq!(material(&[LAYERED]).shader, "lightmappedgeneric");
    assert_eq!(params(&[LAYERED]), "$a=top $b=new $c=lit $d=pc $e=hdr $g=nested %key=1");
    assert_eq!(params(&["Water { water_dx9 { $a 9 } $a 0 }"]), "$a=9");
}

#[test]
fn patches_nest_and_reach_into_blocks() {
    let outer =
        r"Patch { include Materials\A\Mid.VMT replace { $a outer $no 1 s_dx9 { $b outer } } }";
    let middle = "patch { include base insert { $a middle $new middle } }";
    let base = "s { $a base S_DX9 { $b base $c base } }";
    assert_eq!(resolve(&[outer]).outcome, Outcome::Include("materials/a/mid.vmt".into()));
    assert_eq!(resolve(&[outer, middle]).outcome, Outcome::Include("materials/base.vmt".into()));
    assert_eq!(params(&[outer, middle, base]), "$a=outer $b=outer $c=base $new=middle");
}

#[test]
fn a_surplus_brace_warns_once_in_its_own_file() {
    let resolved = resolve(&["patch { include a }", "s { $basetexture a/b } }"]);
    assert!(matches!(resolved.faults[..], [(1, _)]));
    assert_eq!(resolved.outcome, Outcome::Material(material(&["s { $basetexture a/b }"])));
}

#[test]
fn chains_that_lead_nowhere_are_unreadable() {
    let patches: Vec<_> = (0..16).map(|n| format!("patch {{ include m{n} }}")).collect();
    let long: Vec<_> = patches.iter().map(String::as_str).collect();
    for (chain, why) in [
        (&[""][..], "shader"),
        (&[long[0], "patch { insert {} }"], "no material"),
        (&[long[0], long[1], long[0]], "itself"),
        (&long, "nest"),
    ] {
        let Resolved { outcome, faults } = resolve(chain);
        assert_eq!((outcome, faults[0].0), (Outcome::Unreadable, chain.len() - 1));
        assert!(faults[0].1.message.contains(why), "{faults:?}");
    }
}

#[test]
fn values_read_as_their_types() {
    let m = material(&[r#"s { $a "[1 .5 0]" $b "{255 51 0}" $c .25f $d 1e99 $n 2 $e ""
        $t "\Brick//Wall.VTF" $r _rt_Camera $v ENV_CUBEMAP }"#]);
    let colors = [Some([1.0, 0.5, 0.0]), Some([1.0, 0.2, 0.0]), Some([0.25; 3]), None];
    assert_eq!(["$A", "$b", "$c", "$t"].map(|key| m.color(key)), colors);
    assert_eq!(["$a", "$d", "$e"].map(|key| m.number(key)), [Some(1.0), Some(f32::MAX), None]);
    assert_eq!(["$n", "$c", "$absent"].map(|key| m.flag(key)), [true, false, false]);
    assert_eq!(m.texture("$t").unwrap(), "materials/brick/wall.vtf");
    assert_eq!(["$e", "$r", "$v"].map(|key| m.texture(key)), [None, None, None]);
}

#[test]
fn the_compilers_renaming_is_undone() {
    for name in [
        "maps/m_1/A/b_2_-10_0_30",
        "maps/m/a/b_2_wvt_patch",
        "maps/m/a/b_2_wvt_patch_1_2_3",
        "maps/m/a/b_2_1_2_3_wvt_patch",
        "maps/m/a/b_2_depth_12",
        "maps/m/maps/m/a/b_2_1_2_3_depth_4",
        "maps/m/maps/m/a/b_2_cubemapdefault_depth_4",
    ] {
        assert_eq!(original_name(name).as_deref(), Some("a/b_2"), "{name}");
    }
    assert_eq!(["a/b_1_2_3", "maps/m/sign_1_2"].map(original_name), [None, None]);
}

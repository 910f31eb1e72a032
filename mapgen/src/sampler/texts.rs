//! The text files, by path.

pub(super) const PROJECT: &[(&str, &str)] = &[
    ("src2mcc.toml", "[campaign]\nname = \"sampler\"\n"),
    (
        "gameinfo.txt",
        "GameInfo {\ngame Two Words\nFileSystem { SearchPaths {\ngame+mod |gameinfo_path|.\n\
         game |gameinfo_path|custom/* [$WIN32]\n} } }",
    ),
    (
        "materials/wall.vmt",
        r#"LightmappedGeneric { $basetexture wall $surfaceprop metal $decalscale 0.5 $alphatest 1
        $alphatestreference 0.5 $color "{255 128 9}" $envmap env_cubemap $envmaptint "[1 .5 1]"
        $detail wall $detailscale 4 ">=dx90" { $bumpmap wall } "gpu<2?$alpha" 0.5 }"#,
    ),
    (
        "materials/patched.vmt",
        "patch { include materials/wall.vmt insert { $a 2 Proxies { Sine { b 3 } } } \
         replace { $detailscale 2 } }",
    ),
    (
        "materials/blend.vmt",
        r#"WorldVertexTransition { $basetexture wall $basetexture2 flame
        $basetexturetransform "center .5 .5 scale 2 2 rotate 30 translate 0 1" }"#,
    ),
    (
        "materials/water.vmt",
        r#"Water { $normalmap ripples $fogcolor "{7 58 66}" $fogend 400 $refractamount 0.3 Proxies {
        AnimatedTexture { animatedtexturevar $normalmap animatedtextureframenumvar $bumpframe
        animatedtextureframerate 30 } TextureScroll { texturescrollvar $bumptransform
        texturescrollrate 0.05 texturescrollangle 45 } } }"#,
    ),
    ("materials/flame.vmt", "UnlitGeneric { $basetexture flame $additive 1 $alpha 0.9 }"),
    ("materials/detail/detailsprites.vmt", "UnlitGeneric { $basetexture flame $translucent 1 }"),
    ("materials/chip.vmt", r#"Subrect { $Material wall $Pos "2 2" $Size "4 4" $decalscale 1 }"#),
    ("particles/particles_manifest.txt", "m { file !particles/fire.pcf file particles/later.pcf }"),
    ("scripts/decals_subrect.txt", "TranslationData { M Dent } Dent { chip 3 wall 1 }"),
    ("scripts/game_sounds_manifest.txt", "m { precache_file scripts/sounds.txt }"),
    (
        "scripts/sounds.txt",
        r#"Hum { volume "0.5, 0.7" pitch 95 soundlevel SNDLVL_80dB wave ")hum.wav" }
        Step { attenuation 0.8 rndwave { wave step.wav wave hum.wav } }"#,
    ),
    ("scripts/soundscapes_manifest.txt", "m { file scripts/caves.txt }"),
    (
        "scripts/caves.txt",
        r#"cave { playlooping { volume .4 wave hum.wav position 2 } playsoundscape { name drips } }
        drips { playrandom { volume 1 time "2,5" origin "1, 2, 3" rndwave { wave step.wav } } }"#,
    ),
    ("scripts/surfaceproperties_manifest.txt", "m { file scripts/surfaces.txt }"),
    (
        "scripts/surfaces.txt",
        "default { friction 0.7 stepleft Step } metal { base default gamematerial M density 500 }",
    ),
    ("scripts/sentences.txt", "ALERT vox/(p120) on(v50 e80) on {Len 1.5 closecaption Hum}"),
    ("scripts/titles.txt", "$position -1 0.5\n$color 9 8 7\n$holdtime 3\nONE\n{\nOne\n}\n"),
    (
        "scripts/vscripts/main.nut",
        r#"/* a */ IncludeScript("util"); T <- [{ map = "sampler", title_text = "\"A\"",
        displaydelay = 2.5 }] // b"#,
    ),
    ("scripts/vscripts/util.nut", "print(1)"),
];

pub(super) const SPARES: &[(&str, &str)] = &[
    ("libraryfolders.vdf", r#""libraryfolders" { "0" { "path" "D:\\Steam" } "1" "E:\\" }"#),
    ("appmanifest_620.acf", r#""AppState" { "appid" "620" "installdir" "Portal 2" }"#),
    ("cfg/mount.cfg", r#""mountcfg" { "cstrike" "C:\new\cstrike\" }"#),
    ("cfg/mountdepots.txt", "gamedepotsystem { hl2 1 tf 0 }"),
];

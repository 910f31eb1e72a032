//! What a game's files cannot say about it, because it is compiled into the game.

/// The line of the engine that a game comes from. It decides how the view is post-processed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// Half-Life 2, Portal, Team Fortress 2 and their mods.
    Sdk2013,
    /// Left 4 Dead and all that followed it.
    AlienSwarm,
}

impl Branch {
    /// What tables call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sdk2013 => "sdk2013",
            Self::AlienSwarm => "alien_swarm",
        }
    }
}

/// How a game draws a bullet's impact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImpactStyle {
    /// With effects written in its code.
    Code,
    /// With the `impact_*` particle system of the surface's game material.
    Particles,
}

impl ImpactStyle {
    /// What tables call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Code => "code",
            Self::Particles => "particles",
        }
    }
}

/// The habits of a family of games.
#[derive(Debug, PartialEq, Eq)]
pub struct Profile {
    /// Its engine.
    pub branch: Branch,
    /// Its bullet impacts.
    pub impacts: ImpactStyle,
    /// What the player does, and a soundscript for it. Of several, the first that is defined plays.
    pub player_sounds: &'static [(&'static str, &'static str)],
    /// The script that lists its chapters' titles.
    pub chapter_script: Option<&'static str>,
}

const EARLY: Profile = Profile {
    branch: Branch::Sdk2013,
    impacts: ImpactStyle::Code,
    player_sounds: &[
        ("use", "hl2player.use"),
        ("use_denied", "hl2player.usedeny"),
        ("use_denied", "player.usedeny"),
        ("hurting_landing", "player.falldamage"),
    ],
    chapter_script: None,
};

const LATE: Profile =
    Profile { branch: Branch::AlienSwarm, impacts: ImpactStyle::Particles, ..EARLY };

/// The first BSP version that only the later engines write.
const FIRST_LATE_VERSION: u32 = 21;

/// Profiles by the `SteamAppId` of `gameinfo.txt`. A mod gives that of the game that it runs on.
const BY_APP: &[(&[u32], Profile)] = &[
    // Half-Life 2 and its episodes, Portal, their multiplayer games, and the SDK's bases.
    (&[215, 218, 220, 240, 300, 320, 340, 380, 400, 420, 440, 243_730, 243_750], EARLY),
    // Left 4 Dead and its sequel, Alien Swarm, and Counter-Strike: Global Offensive.
    (&[500, 550, 630, 730], LATE),
    // Portal 2.
    (
        &[620],
        Profile {
            chapter_script: Some("scripts/vscripts/transitions/sp_transition_list.nut"),
            ..LATE
        },
    ),
    // INFRA.
    (
        &[251_110],
        Profile {
            player_sounds: &[
                ("use", "hl2player.use"),
                ("use_denied", "hl2player.usedeny"),
                ("rough_landing", "player.falllight"),
                ("hurting_landing", "player.fallmedium"),
            ],
            chapter_script: Some("scripts/vscripts/chapter_titles.nut"),
            ..LATE
        },
    ),
];

impl Profile {
    /// The profile of a Steam app if it has one, else that of the engines that write this BSP.
    pub fn of(app_id: Option<u32>, bsp_version: u32) -> &'static Self {
        let listed = BY_APP.iter().find(|(apps, _)| app_id.is_some_and(|id| apps.contains(&id)));
        match listed {
            Some((_, profile)) => profile,
            None if bsp_version >= FIRST_LATE_VERSION => &LATE,
            None => &EARLY,
        }
    }
}

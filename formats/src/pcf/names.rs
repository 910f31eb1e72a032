//! One name for each particle function, whichever editor saved the file.

/// Each name that early editors wrote, with the one that later editors write for that function.
const RENAMED: &[(&str, &str)] = &[
    ("alpha_fade", "alpha fade and decay"),
    ("basic_movement", "movement basic"),
    ("basic_rotation", "rotation basic"),
    ("controlpoint_light", "color light from control point"),
    ("initial velocity noise", "velocity noise"),
    ("noise", "noise scalar"),
    ("position_lock_to_controlpoint", "movement lock to control point"),
    ("position_offset_random", "position modify offset random"),
    ("position_within_box", "position within box random"),
    ("position_within_sphere", "position within sphere random"),
    ("postion_lock_to_controlpoint", "movement lock to control point"),
    ("random yaw", "rotation yaw random"),
    ("rotation_spin", "rotation spin roll"),
    ("vector noise", "noise vector"),
];

/// The later name, in lower case and with spaces. Many early names differ only by underscores.
pub(super) fn function_name(written: &str) -> String {
    let written = written.trim().to_lowercase();
    let renamed = RENAMED.iter().find(|(early, _)| *early == written);
    renamed.map_or_else(|| written.replace('_', " "), |(_, later)| (*later).to_owned())
}

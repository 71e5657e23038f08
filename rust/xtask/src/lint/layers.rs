//! Checks that dependencies point one way: app → campaign or showdown → common → addon, and that no
//! folders depend on each other in a cycle.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

use super::references::{self, Reference, folder_of};

/// Each layer's folder and its height. A file may use its own layer, and any that is lower.
const LAYERS: [(&str, u8); 7] = [
    ("addons/cripta/", 0),
    ("game/assets/", 1),
    ("game/locale/", 1),
    ("game/common/", 2),
    ("game/campaign/", 3),
    ("game/showdown/", 3),
    ("game/app/", 4),
];

pub fn run(project: &Path) -> Result<()> {
    let sources = references::read_sources(project, &["addons/cripta", "game"])?;
    let problems = problems(&sources);
    problems.iter().for_each(|problem| eprintln!("{problem}"));
    ensure!(problems.is_empty(), "{} problems", problems.len());
    eprintln!("Checked the layers of {} files", sources.len());
    Ok(())
}

fn layer_of(path: &str) -> Option<(&str, u8)> {
    LAYERS
        .into_iter()
        .find(|(folder, _)| path.starts_with(folder))
}

fn problems(sources: &[(String, String)]) -> Vec<String> {
    let homeless = sources.iter().filter(|(path, _)| layer_of(path).is_none());
    let mut problems: Vec<_> = homeless
        .map(|(path, _)| format!("{path}: move it into common/, campaign/, showdown/ or app/"))
        .collect();
    let references = references::find(sources);
    let mut allowed = Vec::new();
    for reference in &references {
        match (layer_of(&reference.from), layer_of(&reference.to)) {
            (Some(from), Some(to)) if from == to || from.1 > to.1 => allowed.push(reference),
            (Some((from, _)), Some((to, _))) => problems.push(format!(
                "{}, but {from} must not depend on {to}. Use a signal, a property or a callable",
                describe(reference)
            )),
            _ => {}
        }
    }
    problems.dedup();
    problems.extend(cycles(&allowed));
    problems
}

/// One problem for each group of folders that depend on each other, with an example of each link.
fn cycles(references: &[&Reference]) -> Vec<String> {
    let mut links: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &reference in references {
        let link = (folder_of(&reference.from), folder_of(&reference.to));
        links.entry(link).or_default().push(reference);
    }
    links.retain(|(from, to), _| from != to);
    let graph = DiGraphMap::<_, ()>::from_edges(links.keys().copied());
    let groups = tarjan_scc(&graph).into_iter().filter(|it| it.len() > 1);
    let describe_group = |mut group: Vec<&str>| {
        group.sort_unstable();
        let mut text = format!("These folders form a cycle: {}", group.join(", "));
        for ((from, to), uses) in &links {
            if group.contains(from) && group.contains(to) {
                let (count, first) = (uses.len(), describe(uses[0]));
                text += &format!("\n  {from} → {to} ({count} in all): {first}");
            }
        }
        text
    };
    groups.map(describe_group).collect()
}

fn describe(
    Reference {
        from, line, text, ..
    }: &Reference,
) -> String {
    format!("{from}:{line} uses {text}")
}

#[cfg(test)]
mod tests {
    /// The problems of a project that has a class in each of three layers, and also these files.
    fn problems_with(files: &[(&str, &str)]) -> Vec<String> {
        let usual = [
            ("game/common/audio/music.gd", "class_name Music"),
            (
                "game/campaign/player/hero.gd",
                "class_name Hero\nvar music: Music",
            ),
            (
                "game/app/game.gd",
                "class_name Game\nvar hero := Hero.new()",
            ),
        ];
        let sources = usual.iter().chain(files);
        super::problems(&Vec::from_iter(
            sources.map(|&(path, text)| (path.into(), text.into())),
        ))
    }

    #[test]
    fn a_reference_that_points_up_or_to_the_other_mode_is_named_with_its_line() {
        for (path, text) in [
            ("game/common/ui/a.gd", "\nif node is Hero: pass"),
            ("game/showdown/a.gd", "\nvar heroes: Array[Hero]"),
            (
                "game/campaign/hud/a.gd",
                "\nconst A := preload('../../app/game.gd')",
            ),
            (
                "game/common/ui/a.tscn",
                "\n[ext_resource path=\"res://game/app/game.gd\"]",
            ),
            (
                "game/common/ui/a.gdshader",
                "\n#include \"res://game/app/b.gdshaderinc\"",
            ),
            (
                "addons/cripta/nodes/a.gd",
                "\nload(\"res://game/assets/%s.png\" % name)",
            ),
        ] {
            let [problem] = &problems_with(&[(path, text)])[..] else {
                panic!("{text} should give one problem");
            };
            assert!(problem.starts_with(&format!("{path}:2 uses ")), "{problem}");
        }
    }

    #[test]
    fn a_word_that_only_looks_like_a_class_is_no_reference() {
        let text =
            "# A Hero.\nvar a := \"Hero # \\\" Hero\"\nvar b := %Hero\nvar c := $A/Hero.Game";
        assert_eq!(problems_with(&[("game/common/ui/a.gd", text)]), [""; 0]);
    }

    #[test]
    fn folders_that_depend_on_each_other_round_a_loop_are_named() {
        let problems = problems_with(&[
            ("game/campaign/hud/bar.gd", "class_name Bar\nvar hero: Hero"),
            (
                "game/campaign/areas/area.gd",
                "class_name Area\nvar bar: Bar",
            ),
            ("game/campaign/player/aim_assist.gd", "var area: Area"),
        ]);
        let folders = "game/campaign/areas, game/campaign/hud, game/campaign/player";
        assert_eq!(problems.len(), 1);
        assert!(problems[0].starts_with(&format!("These folders form a cycle: {folders}\n")));
    }

    #[test]
    fn a_script_outside_every_layer_is_refused() {
        assert_eq!(problems_with(&[("game/loose.gd", "")]).len(), 1);
    }
}

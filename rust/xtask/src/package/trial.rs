//! Tries a zip as its user would: in an empty project outside the checkout, and in its export.

use std::env::consts::{ARCH, OS};
use std::ffi::OsStr;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use zip::ZipArchive;

use super::template::{Audience, Template};
use crate::engine::{Engine, log, scratch};
use crate::platform::Platform;
use crate::repo::Repo;
use crate::setup::extension::Library;
use crate::testing::gdscript::{self, Selection};
use crate::{files, process};

const CHECK_SCRIPT: &str = include_str!("../../assets/addon_check.gd");
const HELP_CHECK: &str = include_str!("../../assets/help_check.gd");
const HELP_PLUGIN: &str = "[plugin]\nname=\"Help check\"\ndescription=\"\"\nauthor=\"\"\n\
    version=\"\"\nscript=\"help_check.gd\"\n";
/// An export ignores `--script`, so the runner is its main loop.
const SETTINGS: &str = r#"config_version=5
[application]
run/main_scene="res://main.tscn"
run/main_loop_type="Runner"
[editor_plugins]
enabled=PackedStringArray("res://addons/cripta/plugin.cfg", "res://addons/help_check/plugin.cfg")
"#;
const RUNNER: &str = include_str!("../../assets/export_runner.gd");
const MAIN_SCENE: &str = "[gd_scene format=3]\n[node name=\"Main\" type=\"Node\"]\n";
const EXAMPLE_LINES: usize = 60;
/// Each page of the help has this element, in the library that holds them.
const HELP_MARK: &[u8] = b"<brief_description>";
const TESTS: Selection = Selection {
    folder: "res://tests/addon",
    filter: "",
    verbose: false,
};

/// Fails if the first import logs anything, or if any of the addon's files does not load.
pub fn check_opens(archive: &[u8]) -> Result<()> {
    Trial::open(Engine::find()?, archive).map(drop)
}

pub fn run(repo: &Repo, archive: &[u8]) -> Result<()> {
    let (mut engine, mut template) = (Engine::find()?, None);
    if (OS, ARCH) == ("linux", "x86_64") {
        let chosen = Template::find(engine, Platform::Linux, Audience::Tests)?;
        (engine, template) = (chosen.0, Some(chosen.1));
    }
    let trial = Trial::open(engine, archive)?;
    check_examples_are_short(&trial.project.join("addons/cripta/examples"))?;
    let is_example = |name: &str| name.starts_with("tests/addon/test_example_");
    trial.add_tests(repo, |name| {
        is_example(name) || name == "tests/addon/test_threads.gd"
    })?;
    let has_example = files::list(&trial.project.join("tests/addon"))?
        .iter()
        .any(|file| files::portable_name(file, &trial.project).is_ok_and(|name| is_example(&name)));
    ensure!(has_example, "there is no tests/addon/test_example_*.gd");
    process::step("Enabling the plugin, and reading the help in the editor");
    let lines = trial.editor(&["--editor", "--", "--check-help"])?;
    ensure!(
        lines.iter().any(|line| line == "The help was read"),
        "the help was not read"
    );

    process::step("Running the examples");
    let runner = || gdscript::runner_command(&trial.engine, &trial.project);
    let report = gdscript::run(runner, &TESTS);
    ensure!(!report.has_failures(), "{}", report.summary());
    match template {
        Some(template) => trial.check_exports(repo, &template, report.cases.len()),
        None => {
            process::step("The export is tried only on Linux x86_64");
            Ok(())
        }
    }
}

/// An empty project with the addon unzipped into it.
pub struct Trial {
    pub engine: Engine,
    pub project: PathBuf,
    folder: TempDir,
    /// Kept from run to run, as a user's is: without its cache the editor omits extensions' help.
    user_folder: TempDir,
}

impl Trial {
    pub fn open(engine: Engine, archive: &[u8]) -> Result<Self> {
        process::step("Opening the addon in an empty project");
        let folder = TempDir::with_prefix("cripta-trial-")?;
        let project = folder.path().join("project");
        ZipArchive::new(Cursor::new(archive))?.extract(&project)?;
        super::write_empty_project(&project)?;
        let trial = Self {
            engine,
            project,
            folder,
            user_folder: TempDir::with_prefix("cripta-user-")?,
        };
        trial
            .editor(&["--import"])
            .context("the first import is not clean")?;
        let mut resources = Vec::new();
        for file in files::list(&trial.project)? {
            if ["gd", "tscn", "tres"]
                .iter()
                .any(|kind| files::has_extension(&file, kind))
            {
                resources.push(format!(
                    "res://{}",
                    files::portable_name(&file, &trial.project)?
                ));
            }
        }
        super::run_script(&trial.engine, &trial.project, CHECK_SCRIPT, &resources)?;
        Ok(trial)
    }

    pub fn editor(&self, arguments: &[impl AsRef<OsStr>]) -> Result<Vec<String>> {
        let mut command = self.engine.command(&self.project);
        scratch::point_at(
            command.arg("--headless").args(arguments),
            self.user_folder.path(),
        );
        log::run_clean(&mut command, super::ENGINE_LIMIT, |_| ())
    }

    /// Adds the test runner, and the files under `tests/` whose names are wanted.
    pub fn add_tests(&self, repo: &Repo, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        for file in files::list(&repo.root.join("tests"))? {
            let name = files::portable_name(&file, &repo.root)?;
            let is_runner = name.starts_with("tests/runner/") && !name.contains("/fixtures/");
            if is_runner || name.starts_with("tests/other_engine.gd") || is_wanted(&name) {
                files::copy(&file, &self.project.join(name))?;
            }
        }
        for (name, text) in [
            ("project.godot", SETTINGS),
            ("runner.gd", RUNNER),
            ("main.tscn", MAIN_SCENE),
            ("addons/help_check/plugin.cfg", HELP_PLUGIN),
            ("addons/help_check/help_check.gd", HELP_CHECK),
        ] {
            files::write(&self.project.join(name), text)?;
        }
        Ok(())
    }

    fn check_exports(&self, repo: &Repo, template: &Template, tests: usize) -> Result<()> {
        process::step("Exporting the project");
        self.export(repo, Platform::Linux, template, "release")?;
        let launcher =
            template.launcher(&self.export(repo, Platform::Linux, template, "debug")?)?;

        process::step("Running the examples in the export");
        let runner = || {
            let mut command = Command::new(&launcher[0]);
            command
                .args(&launcher[1..])
                .current_dir(self.user_folder.path());
            command
        };
        let report = gdscript::run(runner, &TESTS);
        ensure!(
            !report.has_failures(),
            "in the export:\n{}",
            report.summary()
        );
        let ran = report.cases.len();
        ensure!(ran == tests, "the export ran {ran} tests of {tests}");
        Ok(())
    }

    /// Returns the exported program, having checked that the platform's is the only library beside it.
    pub fn export(
        &self,
        repo: &Repo,
        platform: Platform,
        template: &Template,
        mode: &str,
    ) -> Result<PathBuf> {
        let (kind, program, options) = match platform {
            Platform::Windows => (
                "Windows Desktop",
                "game.exe",
                "debug/export_console_wrapper=0",
            ),
            Platform::Web => (
                "Web",
                "index.html",
                "variant/extensions_support=true\nvariant/thread_support=false",
            ),
            _ => ("Linux", "game.x86_64", ""),
        };
        // The filter is for the tests' fixtures.
        let preset = format!(
            "[preset.0]\nname=\"Trial\"\nplatform=\"{kind}\"\nrunnable=true\n\
             export_filter=\"all_resources\"\ninclude_filter=\"*.save\"\nexclude_filter=\"\"\n\
             [preset.0.options]\n{options}\n{}",
            template.preset_options()?
        );
        files::write(&self.project.join("export_presets.cfg"), preset)?;
        let folder = self.folder.path().join(format!("{platform}-{mode}"));
        files::create_folder(&folder)?;
        let game = folder.join(program);
        self.editor(&[
            OsStr::new(&format!("--export-{mode}")),
            "Trial".as_ref(),
            game.as_ref(),
        ])
        .with_context(|| format!("the {mode} export is not clean"))?;
        let mut carried = files::list(&folder)?;
        carried.retain(|file| {
            file.file_name()
                .is_some_and(|it| it.to_string_lossy().contains("cripta"))
        });
        let library = Library::Release.path_for(repo, &platform.targets()[0])?;
        let expected = folder.join(library.file_name().unwrap_or_default());
        ensure!(
            carried == [expected],
            "the {mode} export carries {carried:?}"
        );
        let bytes = files::read(&carried[0])?;
        let has_help = bytes.windows(HELP_MARK.len()).any(|part| part == HELP_MARK);
        ensure!(!has_help, "the {mode} export's library holds the help");
        Ok(game)
    }
}

fn check_examples_are_short(folder: &Path) -> Result<()> {
    let mut scripts = files::list(folder)?;
    scripts.retain(|file| files::has_extension(file, "gd"));
    ensure!(!scripts.is_empty(), "the addon has no example");
    for script in scripts {
        let lines = files::read_text(&script)?.lines().count();
        let name = files::portable_name(&script, folder)?;
        ensure!(
            lines < EXAMPLE_LINES,
            "the example {name} has {lines} lines; it must have under {EXAMPLE_LINES}"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_example_or_one_of_sixty_lines_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        assert!(check_examples_are_short(folder.path()).is_err());
        for (lines, is_short) in [(59, true), (60, false)] {
            files::write(&folder.path().join("rpg/rpg.gd"), "pass\n".repeat(lines)).unwrap();
            assert_eq!(check_examples_are_short(folder.path()).is_ok(), is_short);
        }
    }
}

//! Defines the commands of `cargo xtask`, which set up, test and package the project.
//! docs/contributors/development.md is its manual.

mod balance;
mod cargo;
mod clip;
mod cross;
mod display;
mod engine;
mod files;
mod launch;
mod lint;
mod listen;
mod online;
mod package;
mod platform;
mod platform_tests;
mod process;
mod repo;
#[cfg(test)]
mod sandbox;
mod scripts;
mod setup;
mod testing;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use platform::Platform;
use repo::Repo;
use setup::extension::Library;

/// Builds, runs, tests and packages Cripta. Each command does its own set-up.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Start the game; with no display, a bot plays headless
    Play {
        /// The game's flags, such as --autoplay=expert --seed=1
        #[arg(last = true)]
        flags: Vec<String>,
    },
    /// Run the Rust tests, then the GDScript tests in headless Godot
    Test(testing::Options),
    /// Check the format, lints, layers and types of all Rust and GDScript
    Lint {
        /// Format the code instead of checking its format
        #[arg(long)]
        fix: bool,
    },
    /// Check only that the game's folders depend on each other in one direction
    Layers,
    /// Open the project in the Godot editor
    Editor,
    /// Run the engine on the project
    Godot {
        /// The engine's arguments
        #[arg(last = true)]
        arguments: Vec<String>,
    },
    /// Build target/dist/cripta-addon.zip
    Addon(package::addon::Options),
    /// Unzip an addon into an empty project, and test it there and in that project's export
    TryAddon { zip: PathBuf },
    /// Build the addon's libraries and Showdown's in target/dist/libraries
    Libraries {
        #[arg(long, value_delimiter = ',', default_values_t = [Platform::host()])]
        platforms: Vec<Platform>,
    },
    /// Build the game in target/dist/conqueror-souls-PLATFORM
    Export(package::export::Options),
    /// Run the addon's tests and bots' runs on Linux, under Wine and in Chromium, and compare them
    TestPlatforms(platform_tests::Options),
    /// Run a web export in headless Chromium as if it were a program, with standard input and output
    #[command(hide = true)]
    Browse(platform_tests::browser::Options),
    /// Save screenshots of the running game, animation strips and a clip in target/shots
    Shots,
    /// Measure the frame rate of bot play in a window
    Frames,
    /// Record the game's mix in target/listen, and measure its level, clipping and silence
    Listen {
        /// Measure the WAV files in this folder instead of recording
        #[arg(long)]
        folder: Option<PathBuf>,
    },
    /// Run the benchmarks in headless Godot
    Bench {
        /// Run only the benchmarks whose name contains this
        filter: Option<String>,
    },
    /// Have bots play whole runs, and report how they fare. It resumes where it was stopped
    Balance(balance::Options),
    /// Play Showdown among separate processes on loopback, and report the scores and the traffic
    Online(online::Options),
    /// Measure or draw generated levels
    Levels {
        /// sweep: real bodies follow 1,000 routes; falls: a noisy bot at five difficulties;
        /// characters: measured player scripts play generated levels;
        /// sheets: contact sheets and a plot in target/levels; verdicts: real bodies test the
        /// verdicts on random scenes; agents: they go between random places in those scenes
        #[arg(value_parser = ["sweep", "falls", "sheets", "characters", "verdicts", "agents"])]
        report: String,
    },
    /// Test or draw generated dungeons
    Dungeons {
        /// play: real bodies finish 504 dungeons; gates: a random search tries to get past their
        /// locks and gates; sheets: contact sheets in target/dungeons
        #[arg(value_parser = ["play", "gates", "sheets"])]
        report: String,
        /// The first seed. The generator was tuned on seeds below 1,000
        #[arg(long, default_value_t = 5000)]
        seed: u32,
    },
    /// Measure the enemies' brains
    Brains {
        /// habits: players with a habit; people: predictions of real people's choices;
        /// duels: scripted tactics. In the real game: learning, hunting, bosses
        #[arg(value_parser = ["habits", "people", "duels", "learning", "hunting", "bosses"])]
        report: String,
        /// The first seed. The defaults were tuned on seeds below 1,000
        #[arg(long, default_value_t = 5000)]
        seed: u32,
    },
    /// Generate the game's art and sounds again
    Art,
    /// Generate the game's music again
    Music,
    /// Write the JSON Schemas in data/schemas again
    Schemas,
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> Result<ExitCode> {
    let repo = Repo::find()?;
    match task {
        Task::Play { flags } => return launch::play(&repo, &flags),
        Task::Test(options) => return testing::run(&repo, options),
        Task::Editor => return launch::editor(&repo),
        Task::Godot { arguments } => return launch::godot(&repo, &arguments),
        Task::Lint { fix } => lint::run(&repo, fix)?,
        Task::Layers => lint::layers::run(&repo.project())?,
        Task::Addon(options) => package::addon::build(&repo, options)?,
        Task::TryAddon { zip } => package::trial::run(&repo, &files::read(&zip)?)?,
        Task::Libraries { platforms } => build_libraries(&repo, &platforms)?,
        Task::Export(options) => package::export::build(&repo, options)?,
        Task::TestPlatforms(options) => platform_tests::run(&repo, &options)?,
        Task::Browse(options) => return platform_tests::browser::run(options),
        Task::Shots => scripts::shots(&repo)?,
        Task::Frames => scripts::frames(&repo)?,
        Task::Listen {
            folder: Some(folder),
        } => listen::report(&folder)?,
        Task::Listen { folder: None } => scripts::listen(&repo)?,
        Task::Bench { filter } => scripts::bench(&repo, filter)?,
        Task::Balance(options) => balance::run(&repo, &options)?,
        Task::Online(options) => online::run(&repo, &options)?,
        Task::Levels { report } => scripts::report(&repo, "levels", &report, None)?,
        Task::Dungeons { report, seed } => scripts::report(&repo, "dungeons", &report, Some(seed))?,
        Task::Brains { report, seed } if scripts::ENEMY_REPORTS.contains(&&*report) => {
            scripts::enemies(&repo, &report, seed)?
        }
        Task::Brains { report, seed } => measure_brains(&repo, &report, seed)?,
        Task::Art => generate(&repo, "cripta-art", "game/assets")?,
        Task::Music => generate(&repo, "cripta-music", "game/assets/music")?,
        Task::Schemas => write_schemas(&repo)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn build_libraries(repo: &Repo, platforms: &[Platform]) -> Result<()> {
    let folder = repo.output("dist/libraries");
    files::empty_folder(&folder)?;
    cross::build(repo, platforms, &Library::ALL, &folder)?;
    process::step(format!("Wrote {}", folder.display()));
    Ok(())
}

fn measure_brains(repo: &Repo, report: &str, seed: u32) -> Result<()> {
    let mut command = cargo::command(repo);
    command.args(["run", "--release", "--package", "cripta-trials", "--"]);
    process::run(command.arg(report).arg(seed.to_string()))
}

fn generate(repo: &Repo, package: &str, folder: &str) -> Result<()> {
    let mut command = cargo::command(repo);
    command.args(["run", "--release", "--package", package, "--"]);
    process::run(command.arg(repo.project().join(folder)))
}

fn write_schemas(repo: &Repo) -> Result<()> {
    let mut command = cargo::command(repo);
    command.args(["run", "--package", "cripta-core", "--example", "schemas"]);
    process::run(command.arg(repo.root.join("data").join("schemas")))
}

//! Implements `cargo xtask balance`, in which bots play whole runs on every processor core.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::engine::{log, scratch};
use crate::repo::Repo;
use crate::{files, setup};

const LIMIT: Duration = Duration::from_secs(6 * 3600);
const PLAYERS: [&str; 6] = ["expert", "average", "novice", "pair", "top", "upgraded"];

#[derive(clap::Args)]
pub struct Options {
    /// Who plays. `pair` is two experts in co-op, `top` the expert on the top rung of the ladder,
    /// and `upgraded` the average bot with every upgrade
    #[arg(long, value_delimiter = ',', value_parser = PLAYERS, default_values = &PLAYERS[..5])]
    players: Vec<String>,
    /// The first seed. The game was tuned on seeds below 1000
    #[arg(long, default_value_t = 1000)]
    seed: u32,
    /// How many seeds each plays. Any 12 in a row try both brothers with every build
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Measure the time of a tick and the memory over ten runs, instead
    #[arg(long)]
    cost: bool,
}

pub fn run(repo: &Repo, options: &Options) -> Result<()> {
    let engine = setup::prepare(repo)?;
    let folder = repo.output("balance");
    files::create_folder(&folder)?;
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    let run_script = |name: &str, worker: usize| -> Result<()> {
        let mut command = engine.command(&repo.project());
        command.args(["--headless", "--script"]);
        command.args([format!("res://tests/balance/{name}.gd"), "--".into()]);
        command.args([
            format!("--out={}", folder.display()),
            format!("--players={}", options.players.join(",")),
            format!("--seed={}", options.seed),
            format!("--runs={}", options.runs),
            format!("--workers={workers}"),
            format!("--worker={worker}"),
        ]);
        let _user_folder = scratch::isolate(&mut command)?;
        log::run_clean(&mut command, LIMIT, |line| println!("{line}")).map(drop)
    };
    if options.cost {
        return run_script("cost", 0);
    }
    thread::scope(|scope| {
        let start = |worker| scope.spawn(move || run_script("worker", worker));
        let running: Vec<_> = (0..workers).map(start).collect();
        let mut ends = running.into_iter().map(|worker| worker.join());
        ends.try_for_each(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    run_script("report", 0)
}

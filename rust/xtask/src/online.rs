//! Implements `cargo xtask online`, which plays Showdown tournaments among separate processes on
//! this computer.

use std::time::Duration;

use anyhow::Result;

use crate::engine::{log, scratch};
use crate::repo::Repo;
use crate::setup;

/// The script gives up first, and stops the processes that it started.
const LIMIT: Duration = Duration::from_secs(1800);

#[derive(clap::Args)]
pub struct Options {
    /// Decides the tournament, and the relays' draws
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Play this many times faster than real time, with the delay shortened to match
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    pace: u8,
    /// Play only this many minigames, with short rounds
    #[arg(long, value_parser = clap::value_parser!(u8).range(3..))]
    games: Option<u8>,
}

pub fn run(repo: &Repo, options: &Options) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    command.args(["--headless", "--script", "res://tests/online/report.gd"]);
    command.args([
        "--".into(),
        format!("--seed={}", options.seed),
        format!("--pace={}", options.pace),
        format!("--games={}", options.games.unwrap_or(0)),
    ]);
    let _user_folder = scratch::isolate(&mut command)?;
    log::run_clean(&mut command, LIMIT, |line| println!("{line}")).map(drop)
}

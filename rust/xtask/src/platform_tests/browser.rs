//! Implements `cargo xtask browse`, which runs a web export in headless Chromium as if it were a
//! program. The test runner and the bots then need nothing special for the web.

use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use tiny_http::{Header, Response, Server};

use crate::process::{Event, Running};

const PAGE_SCRIPT: &str = include_str!("../../assets/page_as_program.js");
/// Godot 4.6.3 without threads logs this when it exits if 2D physics has run, even with no extension.
const ENGINE_LEAK: &str = "at exit in PagedAllocator: N16WorkerThreadPool5GroupE";
/// Chrome is first, because Ubuntu does not let a downloaded Chromium start its sandbox.
const NAMES: [&str; 4] = ["google-chrome", "chromium", "chromium-browser", "chrome"];
const FLAGS: [&str; 10] = [
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--window-size=480,270",
    // With this, Chromium ends when we do, even if we are killed: its input then closes.
    "--remote-debugging-pipe",
];

#[derive(clap::Args)]
pub struct Options {
    /// The folder that holds index.html
    folder: PathBuf,
    /// What follows the "?" in the page's address
    #[arg(long, default_value = "")]
    query: String,
    /// The engine's arguments
    #[arg(last = true)]
    arguments: Vec<String>,
}

pub fn find() -> Result<PathBuf> {
    let found = NAMES.iter().find_map(|name| which::which(name).ok());
    found.context("Chromium is not on PATH. Install it (Debian's package is chromium)")
}

/// The command that opens the export in `folder`. The engine's arguments can be added to it.
pub fn command(folder: &Path, query: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap_or_default());
    command
        .arg("browse")
        .arg(folder)
        .args(["--query", query, "--"]);
    command
}

pub fn run(options: Options) -> Result<ExitCode> {
    let server = Server::http("127.0.0.1:0").map_err(|error| anyhow!("cannot serve: {error}"))?;
    let address = format!(
        "http://{}/index.html?{}",
        server.server_addr(),
        options.query
    );
    let profile = tempfile::tempdir()?;
    // The shell gives Chromium the two pipes that it expects as files 3 and 4.
    let mut chromium = Command::new("sh");
    chromium
        .args(["-c", r#"exec "$@" 3<&0 4>/dev/null"#, "sh"])
        .arg(find()?)
        .args(FLAGS);
    chromium.args(is_root(profile.path()).then_some("--no-sandbox"));
    chromium.arg(format!("--user-data-dir={}", profile.path().display()));
    let (input, _kept_open) = io::pipe()?;
    let mut chromium = Running::start_with_input(chromium.arg(address), Stdio::from(input))?;
    let mut its_log = Vec::new();
    loop {
        let Some(mut request) = server.recv_timeout(Duration::from_millis(200))? else {
            loop {
                match chromium.next(Instant::now() + Duration::from_millis(5))? {
                    Event::Line(line) => its_log.push(line),
                    Event::Exited(status) => {
                        bail!("Chromium ended ({status}):\n{}", its_log.join("\n"))
                    }
                    Event::TimedOut => break,
                }
            }
            continue;
        };
        let body = io::read_to_string(request.as_reader())?;
        let response = match request.url().split('?').next().unwrap_or_default() {
            "/exit" => return Ok(ExitCode::from(body.parse().unwrap_or(1))),
            "/output" => {
                if !body.ends_with(ENGINE_LEAK) {
                    println!("{body}");
                }
                Response::from_string("")
            }
            "/input" => Response::from_string(
                io::stdin()
                    .lock()
                    .lines()
                    .next()
                    .unwrap_or(Ok(String::new()))?,
            ),
            "/arguments" => {
                Response::from_string(serde_json::to_string(&for_the_web(&options.arguments))?)
            }
            path => file(&options.folder, path),
        };
        // It fails only if the page has stopped waiting.
        drop(request.respond(response));
    }
}

/// A page cannot use the headless display, so it only stops drawing and playing sound.
fn for_the_web(arguments: &[String]) -> Vec<&str> {
    let replace = |argument| match argument {
        "--headless" => vec!["--disable-render-loop", "--audio-driver", "Dummy"],
        other => vec![other],
    };
    arguments
        .iter()
        .map(String::as_str)
        .flat_map(replace)
        .collect()
}

/// It is served as any static host would serve it, with no special headers.
fn file(folder: &Path, path: &str) -> Response<io::Cursor<Vec<u8>>> {
    let name = Path::new(path).file_name().unwrap_or_default();
    let Ok(mut contents) = fs::read(folder.join(name)) else {
        return Response::from_string("").with_status_code(404);
    };
    if name == "index.js" {
        // The braces hide the script's constant `Engine`, so the page gets our `window.Engine`.
        contents = [b"{", &contents[..], b"\n}\n", PAGE_SCRIPT.as_bytes()].concat();
    }
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let mut response = Response::from_data(contents);
    if let Ok(header) = Header::from_bytes("Content-Type", kind) {
        response.add_header(header);
    }
    response
}

/// Chromium refuses to run as root with its sandbox. `ours` is a file that this process created.
#[cfg(unix)]
fn is_root(ours: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(ours).is_ok_and(|it| it.uid() == 0)
}

#[cfg(not(unix))]
fn is_root(_ours: &Path) -> bool {
    false
}

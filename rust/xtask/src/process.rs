//! Runs other programs and reads their output.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const HEARTBEAT: Duration = Duration::from_secs(20);

/// Announces a step. It goes to stderr, which leaves stdout to the game and the reports.
pub fn step(what: impl AsRef<str>) {
    eprintln!("==> {}", what.as_ref());
}

/// Runs a command on this terminal.
pub fn status(command: &mut Command) -> Result<ExitStatus> {
    command.status().with_context(|| cannot_start(command))
}

/// Runs a command on this terminal, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = status(command)?;
    ensure!(status.success(), "{} failed ({status})", name(command));
    Ok(())
}

/// Returns a command's stdout. Its stderr is shown only if it fails.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| cannot_start(command))?;
    ensure!(
        output.status.success(),
        "{} failed ({}): {}",
        name(command),
        output.status,
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a long command, passing on each line of its output and saying when it is still at work.
pub fn follow(command: &mut Command, mut on_line: impl FnMut(String)) -> Result<()> {
    let started = Instant::now();
    let mut running = Running::start(command)?;
    loop {
        match running.next(Instant::now() + HEARTBEAT)? {
            Event::Line(line) => on_line(line),
            Event::TimedOut => eprintln!("    still working ({} s)", started.elapsed().as_secs()),
            Event::Exited(status) => {
                ensure!(status.success(), "{} failed ({status})", name(command));
                return Ok(());
            }
        }
    }
}

fn name(command: &Command) -> String {
    format!("`{}`", command.get_program().display())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", name(command))
}

pub enum Event {
    Line(String),
    Exited(ExitStatus),
    TimedOut,
}

/// A child whose stdout and stderr are read as one stream. Dropping it kills the child.
pub struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        Self::start_with_input(command, Stdio::null())
    }

    pub fn start_with_input(command: &mut Command, input: Stdio) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        command.stdin(input);
        let child = command.stdout(writer.try_clone()?).stderr(writer).spawn();
        // The command holds the pipe's writing end, and the stream ends only once that is closed.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self {
            child: child.with_context(|| cannot_start(command))?,
            lines: read_lines(reader),
        })
    }

    /// The deadline holds even against a child that never stops printing.
    pub fn next(&mut self, deadline: Instant) -> Result<Event> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line) => return Ok(Event::Line(line)),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait()? {
                    Some(status) => return Ok(Event::Exited(status)),
                    None => thread::sleep(Duration::from_millis(2)),
                },
            }
        }
        Ok(Event::TimedOut)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if the child is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        for bytes in BufReader::new(stream).split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&bytes).trim_end().to_owned();
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

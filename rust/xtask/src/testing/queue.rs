//! Runs jobs on several threads at once, longest first, so that the threads finish together.

use std::cmp::Reverse;
use std::num::NonZero;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use super::report::Report;
use super::times::Times;

/// Tests that run one after another, on one thread.
pub struct Job<'a> {
    /// The `suite::name` of each test.
    pub tests: Vec<String>,
    /// Whether the tests spend most of their time waiting, and so leave a core free.
    pub is_real_time: bool,
    pub run: Box<dyn FnOnce(&mut Report) + Send + 'a>,
}

/// How many jobs run at once.
#[derive(Clone, Copy)]
pub struct Workers {
    /// Threads that take any job, but real-time jobs only when no other is left.
    pub general: usize,
    /// Further threads that take only real-time jobs.
    pub real_time: usize,
}

impl Workers {
    pub const ONE: Self = Self {
        general: 1,
        real_time: 0,
    };

    /// One general worker for each core, and half as many for real-time jobs.
    pub fn for_cores(cores: NonZero<usize>) -> Self {
        Self {
            general: cores.get(),
            real_time: cores.get() / 2,
        }
    }
}

/// Adds the results to `report` in the order of `jobs`, whatever order they ran in.
pub fn run(jobs: Vec<Job>, workers: Workers, times: &Times, report: &mut Report) {
    let mut waiting: Vec<_> = jobs.into_iter().enumerate().collect();
    // A job with no recorded time might be long, so it goes before those that have one.
    waiting.sort_by_cached_key(|(_, job)| {
        let time = times.total(&job.tests).unwrap_or(Duration::MAX);
        (job.is_real_time, Reverse(time))
    });
    let waiting = Mutex::new(waiting);
    let take = |only_real_time: bool| {
        let mut waiting = waiting.lock().unwrap();
        let suits = |(_, job): &(usize, Job)| job.is_real_time || !only_real_time;
        let position = waiting.iter().position(suits)?;
        Some(waiting.remove(position))
    };
    let finished = Mutex::new(Vec::new());
    thread::scope(|scope| {
        for worker in 0..workers.general + workers.real_time {
            let (take, finished) = (&take, &finished);
            scope.spawn(move || {
                while let Some((index, job)) = take(worker >= workers.general) {
                    let mut results = Report::default();
                    (job.run)(&mut results);
                    finished.lock().unwrap().push((index, results));
                }
            });
        }
    });
    let mut finished = finished.into_inner().unwrap();
    finished.sort_by_key(|(index, _)| *index);
    for (_, results) in finished {
        report.cases.extend(results.cases);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::testing::report::{Case, Outcome};

    fn case(name: &str, seconds: u64) -> Case {
        Case {
            suite: "suite".into(),
            name: name.into(),
            outcome: Outcome::Passed,
            time: Some(Duration::from_secs(seconds)),
        }
    }

    fn job<'a>(name: &'a str, is_real_time: bool, work: impl FnOnce() + Send + 'a) -> Job<'a> {
        Job {
            tests: vec![case(name, 0).id()],
            is_real_time,
            run: Box::new(move |report| {
                work();
                report.add(case(name, 0));
            }),
        }
    }

    #[test]
    fn unknown_and_long_jobs_start_first_and_the_report_keeps_the_given_order() {
        let mut times = Times::default();
        times.update(&[case("short", 1), case("long", 9)]);
        let started = &Mutex::new(Vec::new());
        let names = ["short", "long", "new"];
        let jobs = names.map(|name| job(name, false, move || started.lock().unwrap().push(name)));
        let mut report = Report::default();
        run(jobs.into(), Workers::ONE, &times, &mut report);
        assert_eq!(*started.lock().unwrap(), ["new", "long", "short"]);
        assert!(report.cases.iter().map(|case| &case.name).eq(names));
    }

    #[test]
    fn a_real_time_job_runs_while_every_general_worker_is_busy() {
        let (sender, receiver) = mpsc::channel();
        let wait = move || receiver.recv_timeout(Duration::from_secs(60)).unwrap();
        let jobs = vec![
            job("busy", false, wait),
            job("real time", true, move || sender.send(()).unwrap()),
        ];
        let workers = Workers {
            general: 1,
            real_time: 1,
        };
        let mut report = Report::default();
        run(jobs, workers, &Times::default(), &mut report);
        assert_eq!(report.cases.len(), 2);
    }
}

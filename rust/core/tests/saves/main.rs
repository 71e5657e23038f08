//! Save files on a real disk. `tests/save/` tests the values in them, and migrations.

#[cfg(unix)]
mod bad_disks;
mod child;
mod damage;
mod kills;
mod other_processes;
#[cfg(unix)]
mod paths;
mod support;

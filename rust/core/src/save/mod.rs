//! One versioned save file that survives crashes, full disks and damage.

mod envelope;
mod files;
mod store;

pub use envelope::{MAX_SAVE_BYTES, Save};
pub use store::{Loaded, MAX_BACKUPS, SaveError, SaveFile, SaveState};

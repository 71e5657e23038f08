//! Provides `CharacterSheet`, whose methods are spread over several files by subject.

mod abilities;
mod arguments;
mod character_sheet;
mod damage;
mod describe;
mod gear;
mod growth;
mod loading;
mod party;
mod signals;
mod statuses;
mod time;
mod values;

pub use arguments::OptionalArray;
pub use character_sheet::CharacterSheet;

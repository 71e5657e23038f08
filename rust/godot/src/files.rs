//! Reads the text of data files, for the core to parse.

use cripta_core::{DataFiles, Problem, Source};
use cripta_support::text::ToText;
use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::global::{Error, error_string};
use godot::prelude::*;

/// Reads a data file through the engine, since `std::fs` cannot see into an exported pack.
pub fn read_source(path: &GString) -> Result<Source, Problem> {
    let name = path.to_text();
    if name.is_empty() {
        return Err(Problem::new("the path is empty"));
    }
    let Some(mut file) = FileAccess::open(path, ModeFlags::READ) else {
        let cause = match FileAccess::get_open_error() {
            Error::ERR_FILE_NOT_FOUND => "the file does not exist".into(),
            error => format!("cannot open the file: {}", error_string(error.ord().into())),
        };
        return Err(Problem::in_file(&name, None, cause));
    };
    let size = file.get_length();
    Source::check_size(&name, size)?;
    Source::from_bytes(&name, file.get_buffer(size as i64).as_slice())
}

/// JSON that a script passed as a string.
pub fn text_source(text: &GString) -> Result<Source, Problem> {
    Source::from_text("<text>", text.to_text())
}

/// `main`, and the files that it includes.
pub fn with_includes(main: Source) -> DataFiles {
    let mut files = DataFiles::new(main);
    while let Some(path) = files.wanted().map(GString::from) {
        files.supply(read_source(&path));
    }
    files
}

//! Writes the JSON Schemas of the data files into a folder. `cargo xtask schemas` runs it.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: schemas FOLDER")?);
    fs::create_dir_all(&folder)?;
    for (name, schema) in cripta_core::schemas() {
        let path = folder.join(format!("{name}.schema.json"));
        fs::write(path, format!("{schema:#}\n"))?;
    }
    Ok(())
}

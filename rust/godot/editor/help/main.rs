//! The build script: turns the bindings' doc comments into the editor's help.
//!
//! The editor takes types, arguments and defaults from the registered classes, and only the
//! descriptions from here.

mod markup;
mod sources;

use std::path::{Path, PathBuf};
use std::{env, fs};

use markup::Page;
use sources::{Class, Kind};

const BINDINGS: &str = "../src";
const CORE: &str = "../../core/src";

fn main() {
    println!("cargo::rerun-if-changed={BINDINGS}");
    println!("cargo::rerun-if-changed={CORE}");
    let classes = sources::classes(Path::new(BINDINGS), Path::new(CORE));
    let document = |class| document(&Page::new(class, &classes), class);
    let documents: Vec<String> = classes.iter().map(document).collect();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("help.rs"), format!("{documents:?}")).expect("OUT_DIR is writable");
}

fn document(page: &Page, class: &Class) -> String {
    let (brief, rest) = class.help.split_once("\n\n").unwrap_or((&class.help, ""));
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<class name=\"{}\">\
         <brief_description>{}</brief_description><description>{}</description>",
        class.name,
        page.xml(brief, &[]),
        page.xml(rest, &[]),
    );
    for (kind, tag) in [
        (Kind::Method, "method"),
        (Kind::Property, "member"),
        (Kind::Signal, "signal"),
        (Kind::Constant, "constant"),
    ] {
        xml += &format!("<{tag}s>");
        for member in class.members.iter().filter(|member| member.kind == kind) {
            let (name, help) = (&member.name, page.xml(&member.help, &member.parameters));
            // The editor's parser insists on a type and a value, though it uses neither.
            xml += &match kind {
                Kind::Property => format!("<{tag} name=\"{name}\" type=\"Variant\">{help}"),
                Kind::Constant => format!("<{tag} name=\"{name}\" value=\"0\">{help}"),
                _ => format!("<{tag} name=\"{name}\"><description>{help}</description>"),
            };
            xml += &format!("</{tag}>");
        }
        xml += &format!("</{tag}s>");
    }
    xml + "</class>"
}

//! Tests the download of Godot against a server on this computer.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::thread;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const EDITOR: &[u8] = b"the editor's bytes";

fn build() -> Build {
    Build::for_platform("macos", "aarch64").unwrap()
}

fn archive() -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    zip.start_file(build().executable, options).unwrap();
    zip.write_all(EDITOR).unwrap();
    zip.finish().unwrap().into_inner()
}

fn checksums_of(archive: &[u8]) -> String {
    let (other, own) = (sha512(b"other"), sha512(archive));
    format!("{other}  other.zip\n{own}  {}\n", build().archive)
}

/// Answers two requests, then closes. Only the first `sent` bytes of the archive go out.
fn serve(checksums: String, archive: Vec<u8>, sent: usize) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().take(2).map(Result::unwrap) {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let asks_for = |name: &str| request[0].starts_with(&format!("GET /{TAG}/{name} "));
            let (status, length, body) = if asks_for(CHECKSUMS) {
                (200, checksums.len(), checksums.as_bytes())
            } else if asks_for(&build().archive) {
                (200, archive.len(), &archive[..sent])
            } else {
                (404, 0, &[][..])
            };
            write!(
                stream,
                "HTTP/1.0 {status} -\r\nContent-Length: {length}\r\n\r\n"
            )
            .unwrap();
            stream.write_all(body).unwrap();
        }
    });
    url
}

fn serve_good_release() -> String {
    serve(checksums_of(&archive()), archive(), archive().len())
}

/// The install must fail for `reason`, and leave a cache in which a good release still installs.
fn assert_refused(url: &str, reason: &str) {
    let cache = tempfile::tempdir().unwrap();
    let error = install_from(url, &build(), cache.path()).unwrap_err();
    assert!(format!("{error:#}").contains(reason), "{error:#}");
    assert!(!cache.path().join(format!("godot-{TAG}")).exists());
    let editor = install_from(&serve_good_release(), &build(), cache.path()).unwrap();
    assert_eq!(fs::read(editor).unwrap(), EDITOR);
}

#[test]
fn a_good_release_is_downloaded_once() {
    let cache = tempfile::tempdir().unwrap();
    let url = serve_good_release();
    let editor = install_from(&url, &build(), cache.path()).unwrap();
    assert_eq!(fs::read(&editor).unwrap(), EDITOR);
    assert!(which::which(&editor).is_ok() || cfg!(windows));
    // The server has answered its two requests, so a second download would fail.
    assert_eq!(install_from(&url, &build(), cache.path()).unwrap(), editor);
}

#[test]
fn a_wrong_checksum_is_refused() {
    let url = serve(checksums_of(b"tampered"), archive(), archive().len());
    assert_refused(&url, "does not match its published checksum");
}

#[test]
fn an_unlisted_archive_is_refused() {
    let url = serve(String::new(), archive(), archive().len());
    assert_refused(&url, "does not list");
}

#[test]
fn a_truncated_download_is_refused() {
    let url = serve(checksums_of(&archive()), archive(), 20);
    assert_refused(&url, "cannot download");
}

#[test]
fn a_missing_release_is_refused() {
    assert_refused(&format!("{}/gone", serve_good_release()), "cannot download");
}

#[test]
fn what_an_interrupted_run_left_is_discarded() {
    let cache = tempfile::tempdir().unwrap();
    let staging = cache.path().join("official-download");
    files::write(&staging.join(build().archive), &archive()[..20]).unwrap();
    files::write(&staging.join("unpacked/stale"), "").unwrap();
    let editor = install_from(&serve_good_release(), &build(), cache.path()).unwrap();
    assert_eq!(fs::read(editor).unwrap(), EDITOR);
    assert!(!cache.path().join(format!("godot-{TAG}/stale")).exists());
}

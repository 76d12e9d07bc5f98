//! What the program syncs. A library that is loaded into it notes each call.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::server::{Server, ask};
use crate::{finish, program};

/// For a folder it notes each name that is in it at that moment, and so outlasts a power cut.
const LIBRARY: &str = r#"
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    char link[64], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    FILE *log = fopen(getenv("SYNC_LOG"), "a");
    DIR *folder = readlink(link, path, sizeof path - 1) > 0 ? opendir(path) : NULL;
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        fprintf(log, "name %s/%s\n", path, entry->d_name);
    if (folder) closedir(folder); else fprintf(log, "contents %s\n", path);
    fclose(log);
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) { return fsync(file); }
"#;

/// The log of a run in `home`, with paths from there.
fn synced(tools: &TempDir, home: &TempDir, arguments: &[&str], input: &str) -> String {
    let log = tools.path().join("log");
    fs::write(&log, "").unwrap();
    let mut command = program(home);
    command.env("LD_PRELOAD", tools.path().join("sync.so")).env("SYNC_LOG", &log);
    let run = finish(command.args(arguments).write_stdin(input));
    assert_eq!(run.status, 0, "{run:?}");
    let prefix = format!("{}/", home.path().canonicalize().unwrap().display());
    fs::read_to_string(log).unwrap().replace(&prefix, "")
}

#[test]
fn every_file_that_is_written_has_its_contents_and_its_name_synced() {
    let tools = tempfile::tempdir().unwrap();
    fs::write(tools.path().join("sync.c"), LIBRARY).unwrap();
    let arguments = ["-shared", "-fPIC", "-o", "sync.so", "sync.c"];
    assert!(Command::new("cc").args(arguments).current_dir(&tools).status().unwrap().success());

    let draft = ".connect4-draft-";
    for (arguments, input, contents) in [
        (&["play", "--plain"][..], "save f\n", draft),
        (&["book", "f", "--depth=1", "--rows=4", "--columns=4"], "", draft),
        (&["solve", "4455", "--checkpoint=f"], "", "f\n"),
        (&["dataset", "f", "--count=1", "--depth=30"], "", "f\n"),
        (&["arena", "easy", "easy", "--games=1", "--out=f"], "", "f\n"),
    ] {
        let log = synced(&tools, &tempfile::tempdir().unwrap(), arguments, input);
        assert!(log.contains(&format!("contents {contents}")), "{arguments:?}: {log}");
        assert!(log.contains("name f\n"), "{arguments:?}: {log}");
    }

    let server = Server::start(&[]);
    let game = ask(&server.address, "", None, Some(json!({"name": "Ann"}))).unwrap();
    let home = tempfile::tempdir().unwrap();
    let log = synced(&tools, &home, &["join", game["url"].as_str().unwrap()], "");
    let key = std::path::Path::new(".local/share/connect4/links/key");
    for name in key.ancestors().take(5) {
        assert!(log.contains(&format!("name {}\n", name.display())), "{name:?}: {log}");
    }
    let folder = fs::metadata(home.path().join(key.parent().unwrap())).unwrap();
    assert_eq!(folder.permissions().mode() & 0o777, 0o700);
}

//! The files of the page, which are built into the program.

use connect4_server::PageFiles;
use include_dir::{Dir, DirEntry, include_dir};

/// The page as a server gives it out.
pub fn page_files() -> PageFiles {
    static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");
    static SERVED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/served");
    static TOURNAMENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/tournament");
    let mut files =
        PageFiles::new(include_str!("../web/index.html"), include_str!("../web/tournament.html"));
    add_folder(&mut files, "tournament", &TOURNAMENT);
    add_folder(&mut files, "page", &PAGE);
    add_folder(&mut files, "served", &SERVED);
    files
}

fn add_folder(files: &mut PageFiles, top: &str, folder: &'static Dir<'static>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_folder(files, top, inner),
            DirEntry::File(file) => {
                files.add(format!("{top}/{}", file.path().display()), file.contents());
            }
        }
    }
}

//! A folder's worth of files, in memory.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use jiff::Zoned;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The contents of each file, by its path with forward slashes.
#[derive(Clone, Default)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// Adds a file.
    pub fn add(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), contents.into());
    }

    /// Adds the files under `folder`, which is in `base`.
    pub fn add_folder(&mut self, base: &Path, folder: &str) -> Result<()> {
        for entry in WalkDir::new(base.join(folder)) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(base)?.to_string_lossy().replace('\\', "/");
                self.add(&name, fs::read(&path)?);
            }
        }
        Ok(())
    }

    /// The same files, moved into `folder`.
    pub fn under(self, folder: &str) -> Self {
        Self(self.0.into_iter().map(|(path, it)| (format!("{folder}/{path}"), it)).collect())
    }

    /// Writes them as a zip at `path`.
    pub fn write_zip(&self, path: &Path) -> Result<()> {
        // A static host takes each file's time for its version, so it must be that of this build.
        let now = Zoned::now().datetime().try_into()?;
        let options = SimpleFileOptions::default().last_modified_time(now);
        let mut zip = ZipWriter::new(File::create(path)?);
        for (name, contents) in &self.0 {
            zip.start_file(name, options)?;
            zip.write_all(contents)?;
        }
        zip.finish()?;
        Ok(())
    }

    /// Takes a text file out.
    pub fn take_text(&mut self, path: &str) -> Result<String> {
        let bytes = self.0.remove(path).with_context(|| format!("{path} is missing"))?;
        Ok(String::from_utf8(bytes)?)
    }

    /// Makes `folder` hold these files, and no others.
    pub fn replace_folder(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        for (name, contents) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, contents).with_context(|| format!("writing {}", path.display()))?;
        }
        Ok(())
    }
}

//! A folder's worth of files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The contents of each file, by its path with forward slashes.
#[derive(Default)]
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

    /// Takes a text file out.
    pub fn take_text(&mut self, path: &str) -> Result<String> {
        let bytes = self.0.remove(path).with_context(|| format!("web/{path} is missing"))?;
        Ok(String::from_utf8(bytes)?)
    }

    /// Makes `folder` hold these files, and no others.
    pub fn replace_folder(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        for (name, contents) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, contents).with_context(|| format!("writing {}", path.display()))?;
        }
        Ok(())
    }
}

//! What every package needs: the tools, the compiled program, and the papers that go with it.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::files::Files;
use crate::folders::{build_folder, root};

/// The version of every package.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The file that has the licences of the libraries and fonts that are in a package.
pub const LICENCES_OF_OTHERS: &str = "THIRD-PARTY-LICENSES.txt";

/// The most that a packaged program may weigh, with its opening book.
const MOST_PROGRAM_BYTES: u64 = 30_000_000;

const CARGO_ABOUT: &str = "cargo-about@0.9.3";

/// The place where packages are made.
pub struct Workshop {
    /// It runs commands at the top of the repository, with the tools on its `PATH`.
    pub shell: Shell,
    /// The folder for the finished packages.
    pub output: PathBuf,
    /// The folder that the tools are installed in, so that nothing else on the machine changes.
    tools: PathBuf,
}

impl Workshop {
    /// A workshop whose tools may have yet to be [installed](Self::install_tools).
    pub fn new() -> Result<Self> {
        let target = root().join("target");
        let (output, tools) = (target.join("packages"), target.join("package-tools"));
        let workshop = Self { shell: Shell::new()?, output, tools };
        workshop.shell.change_dir(root());
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [workshop.tool("")].into_iter().chain(env::split_paths(&path));
        workshop.shell.set_var("PATH", env::join_paths(folders)?);
        Ok(workshop)
    }

    /// Fails unless `program` can be run, and names the Debian `package` that has it.
    pub fn require(&self, program: &str, package: &str) -> Result<()> {
        let found = cmd!(self.shell, "{program} --version").quiet().ignore_stdout().run();
        ensure!(found.is_ok(), "{program} is missing. On Debian, run: sudo apt install {package}");
        Ok(())
    }

    /// Installs the packaging tools, unless they are there already.
    pub fn install_tools(&self) -> Result<()> {
        let Self { shell, tools, .. } = self;
        let pip = self.tool("pip").with_extension(env::consts::EXE_EXTENSION);
        if !pip.exists() {
            let python = if cfg!(windows) { "python" } else { "python3" };
            cmd!(shell, "{python} -m venv --clear {tools}").run().context(
                "the packaging tools need Python. On Debian, run: sudo apt install python3-venv",
            )?;
        }
        cmd!(shell, "{pip} install --quiet --requirement packaging/requirements.txt").run()?;
        cmd!(shell, "cargo install --quiet --locked --root {tools} {CARGO_ABOUT} --features cli")
            .run()?;
        Ok(())
    }

    /// The path of a tool that pip has installed.
    pub fn tool(&self, name: &str) -> PathBuf {
        self.tools.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name)
    }

    /// Asks rustup for `target`. A Rust that came some other way may have it all the same, and if
    /// not, the compiler says so.
    pub fn add_target(&self, target: &str) {
        let _ = cmd!(self.shell, "rustup target add {target}").quiet().ignore_stderr().run();
    }

    /// Compiles the program for `target`, and returns its path. Zig links it if it must run on
    /// some `oldest_glibc`, whichever one this machine has.
    pub fn compile(&self, target: &str, oldest_glibc: Option<&str>) -> Result<PathBuf> {
        let (command, glibc) = match oldest_glibc {
            Some(version) => ("zigbuild", format!(".{version}")),
            None => ("build", String::new()),
        };
        self.add_target(target);
        let options = ["--locked", "--package", "connect4", "--profile", "packaged"];
        cmd!(self.shell, "cargo {command} {options...} --target {target}{glibc}").run()?;
        let name = if target.contains("windows") { "connect4.exe" } else { "connect4" };
        let program = build_folder().join(target).join("packaged").join(name);
        let bytes = fs::metadata(&program)?.len();
        ensure!(bytes <= MOST_PROGRAM_BYTES, "{name} has {bytes} bytes, past {MOST_PROGRAM_BYTES}");
        Ok(program)
    }

    /// The licences of the crate in `folder`, and of all that is in it when it is built for `target`.
    pub fn licences(&self, folder: &str, target: &str) -> Result<Files> {
        let about = self.tools.join("bin").join("cargo-about");
        let (manifest, list) = (Path::new(folder).join("Cargo.toml"), self.scratch("licences.txt"));
        let options = ["--locked", "--offline", "--fail", "--config", "packaging/about.toml"];
        cmd!(self.shell, "cargo fetch --quiet --locked").run()?;
        cmd!(self.shell, "{about} generate {options...} --manifest-path {manifest}")
            .args(["--all-features", "--target", target, "packaging/about.hbs", "--output-file"])
            .arg(&list)
            .run()?;
        let mut files = Files::default();
        files.add(LICENCES_OF_OTHERS, fs::read(list)?);
        for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
            files.add(&format!("{name}.txt"), fs::read(root().join(name))?);
        }
        Ok(files)
    }

    /// What is beside the program in a package for `target`: a short guide, and the licences.
    pub fn papers(&self, target: &str) -> Result<Files> {
        let mut files = self.licences(".", target)?;
        files.add("README.txt", template("README.txt")?);
        Ok(files)
    }

    /// A path for work in progress.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.tools.join(format!("scratch-{name}"))
    }
}

/// The file `name` of `packaging/`, with the version in place of `{{version}}`.
pub fn template(name: &str) -> Result<String> {
    let text = fs::read_to_string(root().join("packaging").join(name));
    Ok(text.with_context(|| format!("reading packaging/{name}"))?.replace("{{version}}", VERSION))
}

//! Finds and runs programs, and says what is being done.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The top of the repository.
pub fn root() -> PathBuf {
    let mut folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    folder.pop();
    folder
}

/// Cargo's target folder, wherever the user has put it: this program is `debug/xtask` in it.
pub fn target_dir() -> Result<PathBuf> {
    let program = env::current_exe().context("can't tell where xtask is")?;
    Ok(program.ancestors().nth(2).context("xtask is not in a target folder; run it as `cargo xtask`")?.to_owned())
}

/// Where the server's binary is in a folder.
pub fn server_in(folder: &Path) -> PathBuf {
    folder.join("chapter-oracle").with_extension(env::consts::EXE_EXTENSION)
}

/// Says what comes next. Standard output is kept for results.
pub fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

pub fn show_size(file: &Path) -> Result<()> {
    eprintln!("{} ({:.1} MB)", file.display(), file.metadata()?.len() as f64 / 1e6);
    Ok(())
}

/// A fetched Node.js, the folders of `PATH`, and those where systems keep nginx out of a user's sight.
fn search_path() -> Vec<PathBuf> {
    let mut folders = crate::node::fetched_folders();
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    if cfg!(unix) {
        folders.extend(["/usr/local/sbin", "/usr/sbin"].map(PathBuf::from));
    }
    folders
}

/// Finds a program by its name or its whole path.
pub fn find(program: impl AsRef<Path>) -> Option<PathBuf> {
    let extensions: &[&str] = if cfg!(windows) { &["exe", "cmd"] } else { &[""] };
    let places = search_path().into_iter().map(|folder| folder.join(&program));
    places.flat_map(|place| extensions.iter().map(move |end| place.with_extension(end))).find(|file| file.is_file())
}

/// A command that runs at the top of the repository. `line` is a program and its arguments, split at spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap_or_default();
    let mut command = Command::new(find(name).unwrap_or_else(|| name.into()));
    command.args(words).current_dir(root());
    // Cargo is spared it: some build scripts run again whenever `PATH` differs.
    if name != "cargo" {
        command.envs(env::join_paths(search_path()).map(|path| ("PATH", path)));
    }
    // `cargo run` describes xtask in these. Build scripts that watch them would run again after a plain `cargo`.
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

pub trait Run {
    /// Shows the command and runs it. Fails if it does.
    fn run(&mut self) -> Result<()>;

    /// Runs the command quietly. Gives what it printed, if it succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let name = Path::new(self.get_program()).file_name().unwrap_or_default();
        let line = [name].into_iter().chain(self.get_args()).collect::<Vec<_>>().join(OsStr::new(" "));
        eprintln!("$ {}", line.display());
        let status = self.status().with_context(|| format!("can't run `{}`", line.display()))?;
        ensure!(status.success(), "`{}` failed ({status})", line.display());
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

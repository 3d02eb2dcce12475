//! Gets a Node.js that the browser tests run on, and their packages.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::packages::{self, Package};
use crate::shell::{Run, announce, command, find, root};
use crate::tools::cache;

/// The oldest that Playwright and ESLint run on.
const OLDEST: u32 = 20;
/// What is fetched where the system's is older, as on Debian 12.
const FETCHED: &str = "22";

/// The folders in which a fetched Node.js may be. They come first on every command's `PATH`.
pub fn fetched_folders() -> Vec<PathBuf> {
    let home = cache("node", FETCHED).ok();
    let folders = home.iter().flat_map(|home| [home.join("bin"), home.join("node_modules/.bin")]);
    folders.filter(|folder| folder.is_dir()).collect()
}

/// Installs the browser tests' packages, unless that was done since their lock file changed.
pub fn install_packages() -> Result<()> {
    require()?;
    let folder = root().join("end2end");
    let changed = |file| fs::metadata(folder.join(file)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") > changed("package-lock.json") {
        return Ok(());
    }
    announce("Installing the browser tests' packages");
    command("npm ci --no-audit --no-fund").current_dir(folder).run()
}

fn require() -> Result<()> {
    let works = || command("node --version").read().is_some_and(|version| is_new_enough(&version));
    packages::require(&[Package::Node])?;
    if works() {
        return Ok(());
    }
    announce(&format!("Fetching Node.js {FETCHED} for the tests. The system's own stays as it is."));
    let cure = || format!("the tests need Node.js {OLDEST} or later. Get it from https://nodejs.org/.");
    let mut install = if find("micromamba").is_some() {
        command(&format!("micromamba create --yes --channel conda-forge nodejs={FETCHED} --prefix"))
    } else {
        // Install npm as well, since Debian's npm runs only on Debian's Node.js.
        command(&format!("npm install --no-audit --no-fund node@{FETCHED} npm@10 --prefix"))
    };
    install.arg(cache("node", FETCHED)?).run().with_context(cure)?;
    ensure!(works(), cure());
    Ok(())
}

fn is_new_enough(version: &str) -> bool {
    let major = version.trim_start_matches('v').split('.').next().and_then(|major| major.parse::<u32>().ok());
    major.is_some_and(|major| major >= OLDEST)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_node_of_debian_12_is_too_old() {
        assert_eq!(["v18.20.4", "v20.0.0", "v100.1.0", ""].map(super::is_new_enough), [false, true, true, false]);
    }
}

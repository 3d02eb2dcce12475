//! `cargo xtask image`: the dist binary as a container image. It needs no daemon and no registry.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::packages::{self, Package};
use crate::shell::{Run, announce, command, root, show_size, target_dir};
use crate::{musl, release};

/// The image's name, which must match the one in `compose.yaml`.
const NAME: &str = "chapter-oracle:latest";

pub fn run() -> Result<()> {
    musl::require()?;
    packages::require(&[Package::Buildah])?;
    let folder = files()?;
    announce("Making the image");
    let containerfile = fs::read_to_string(root().join("Containerfile")).context("can't read the Containerfile")?;
    fs::write(folder.join("Containerfile"), last_stage(&containerfile)?)?;

    // A store of its own, of plain folders, works without root and inside another container.
    let buildah = |line: &str| {
        let mut buildah = command("buildah --storage-driver vfs --root");
        buildah.arg(folder.join("store")).arg("--runroot").arg(folder.join("run"));
        buildah.args(line.split(' ')).current_dir(&folder);
        buildah
    };
    // Only Docker's format has a place for the health check.
    buildah(&format!("bud --isolation chroot --format docker --ignorefile /dev/null --tag {NAME} .")).run()?;
    buildah(&format!("push {NAME} docker-archive:image.tar:{NAME}")).run()?;
    buildah("rmi --all").run()?;
    command("gzip -9").arg(folder.join("image.tar")).run()?;

    let name = format!("chapter-oracle-{}-{ARCH}-image.tar.gz", env!("CARGO_PKG_VERSION"));
    let archive = target_dir()?.join("dist").join(name);
    fs::rename(folder.join("image.tar.gz"), &archive)?;
    show_size(&archive)?;
    eprintln!("Load it with `docker load --input FILE`, then run `docker compose up -d`.");
    Ok(())
}

/// Builds the binary, and lays out all that the image holds in `files`. Gives the folder that has `files` in it.
pub fn files() -> Result<PathBuf> {
    musl::require()?;
    let binary = release::dist()?;
    let folder = target_dir()?.join("image");
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| format!("can't empty {}", folder.display()))?;
    }
    lay_out(&binary, &folder.join("files")).with_context(|| format!("can't fill {}", folder.display()))?;
    Ok(folder)
}

fn lay_out(binary: &Path, files: &Path) -> Result<()> {
    command("install -d -m 755").args([files.join("bin"), files.join("books")]).run()?;
    // A new volume takes this mode, so the container can run as any user.
    command("install -d -m 777").arg(files.join("data")).run()?;
    command("install -m 755").args([binary, &files.join("bin")]).run()?;
    command("install -m 644 LICENSE").arg(files).run()
}

/// The stage that makes the image, with its files taken from the folder at hand and not from a build.
fn last_stage(containerfile: &str) -> Result<String> {
    const BUILT: &str = "--from=build /source/target/image/";
    let stage = containerfile.rfind("\nFROM ").map(|start| &containerfile[start + 1..]);
    let stage = stage.filter(|stage| stage.contains(BUILT));
    Ok(stage.with_context(|| format!("the Containerfile's last stage has no `COPY {BUILT}…`"))?.replace(BUILT, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_image_is_the_containerfile_s_own_and_needs_no_other() {
        let stage = last_stage(include_str!("../../Containerfile")).unwrap();
        assert!(stage.starts_with("FROM scratch\nCOPY files/ /\n"), "{stage}");
        assert!(!stage.contains("--from") && !stage.contains("\nRUN "), "{stage}");
    }

    #[test]
    fn the_hosting_page_shows_the_compose_file_as_it_is() {
        assert!(include_str!("../../docs/hosting.md").contains(include_str!("../../compose.yaml")));
    }
}

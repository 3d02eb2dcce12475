//! Gets the programs that the browser tests and a release need from the system's package manager.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::shell::{Run, announce, command, find};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Package {
    Node,
    Chromium,
    Nginx,
    Faketime,
    Firefox,
    /// WebKitGTK with its WebDriver, and a screen for it to draw on.
    WebKit,
    MuslGcc,
    Buildah,
}

impl Package {
    /// Where its program is, if it is installed.
    pub fn find(self) -> Option<PathBuf> {
        match self {
            Self::Node => find("npm").and(find("node")),
            Self::Nginx => find("nginx"),
            Self::MuslGcc => find("musl-gcc"),
            Self::Buildah => find("buildah"),
            Self::Faketime => find("faketime"),
            Self::Firefox => env::var_os("FIREFOX").map(PathBuf::from).or_else(|| {
                ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"].iter().find_map(find)
            }),
            Self::WebKit => find("Xvfb").and(find("WebKitWebDriver")),
            Self::Chromium => env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| {
                let names = ["chromium", "chromium-browser", "google-chrome"].map(String::from);
                let apps =
                    ["Chromium", "Google Chrome"].map(|app| format!("/Applications/{app}.app/Contents/MacOS/{app}"));
                names.iter().chain(&apps).find_map(find)
            }),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Node => "Node.js with npm",
            Self::Chromium => "Chromium",
            Self::Nginx => "nginx",
            Self::Faketime => "faketime",
            Self::Firefox => "Firefox",
            Self::WebKit => "WebKitWebDriver with Xvfb",
            Self::MuslGcc => "musl-gcc",
            Self::Buildah => "Buildah",
        }
    }
}

struct Manager {
    program: &'static str,
    /// Makes it fetch its lists, where installing doesn't.
    refresh: Option<&'static str>,
    install: &'static str,
    node: &'static str,
    chromium: &'static str,
    faketime: &'static str,
    firefox: &'static str,
    webkit: Option<&'static str>,
    musl_gcc: &'static str,
    needs_root: bool,
    /// Installing nginx also starts it, on port 80 and at every boot.
    starts_services: bool,
}

const LINUX: Manager = Manager {
    program: "",
    refresh: None,
    install: "",
    node: "nodejs npm",
    chromium: "chromium",
    faketime: "libfaketime",
    firefox: "firefox",
    webkit: None,
    musl_gcc: "musl-gcc",
    needs_root: true,
    starts_services: false,
};

const MANAGERS: [Manager; 6] = [
    Manager {
        program: "apt-get",
        refresh: Some("update"),
        install: "install -y",
        faketime: "faketime",
        firefox: "firefox-esr",
        webkit: Some("webkit2gtk-driver xvfb"),
        musl_gcc: "musl-tools",
        starts_services: true,
        ..LINUX
    },
    Manager { program: "dnf", install: "install -y", ..LINUX },
    Manager { program: "pacman", install: "-S --needed --noconfirm", musl_gcc: "musl", ..LINUX },
    Manager {
        program: "zypper",
        install: "install -y",
        node: "nodejs-default npm-default",
        firefox: "MozillaFirefox",
        ..LINUX
    },
    Manager { program: "apk", install: "add", ..LINUX },
    Manager {
        program: "brew",
        install: "install",
        node: "node",
        chromium: "google-chrome",
        needs_root: false,
        ..LINUX
    },
];

impl Manager {
    /// The command lines that install the packages, each with `sudo` in front if asked.
    fn lines(&self, packages: &[Package], sudo: bool, has_systemd: bool) -> Vec<String> {
        let name = |package: &Package| match package {
            Package::Node => self.node,
            Package::Chromium => self.chromium,
            Package::Nginx => "nginx",
            Package::Faketime => self.faketime,
            Package::Firefox => self.firefox,
            Package::WebKit => self.webkit.unwrap_or_default(),
            Package::MuslGcc => self.musl_gcc,
            Package::Buildah => "buildah",
        };
        let names = packages.iter().map(name).collect::<Vec<_>>().join(" ");
        let mut lines = Vec::from_iter(self.refresh.map(|refresh| format!("{} {refresh}", self.program)));
        // What apt recommends for WebKit is most of a desktop.
        let lean =
            self.webkit.filter(|_| packages.contains(&Package::WebKit)).map_or("", |_| "--no-install-recommends ");
        lines.push(format!("{} {} {lean}{names}", self.program, self.install));
        // The tests start an nginx of their own, and nobody asked for a public web server.
        if self.starts_services && has_systemd && packages.contains(&Package::Nginx) {
            lines.push("systemctl disable --now nginx".to_owned());
        }
        lines.into_iter().map(|line| if sudo { format!("sudo {line}") } else { line }).collect()
    }
}

/// Whether WebKit's driver is here, or this system's package of it is known.
pub fn can_have_webkit() -> bool {
    Package::WebKit.find().is_some() || manager().is_some_and(|manager| manager.webkit.is_some())
}

fn manager() -> Option<&'static Manager> {
    MANAGERS.iter().find(|manager| find(manager.program).is_some())
}

/// Installs those that are missing, or fails with the command that would.
pub fn require(packages: &[Package]) -> Result<()> {
    let missing: Vec<_> = packages.iter().copied().filter(|package| package.find().is_none()).collect();
    if missing.is_empty() { Ok(()) } else { install(&missing) }
}

fn install(missing: &[Package]) -> Result<()> {
    let names = missing.iter().map(|package| package.name()).collect::<Vec<_>>().join(", ");
    let Some(manager) = manager() else {
        bail!("this needs {names}, and no known package manager is here. Install that, put it on PATH and try again.")
    };
    let sudo = manager.needs_root && command("id -u").read().is_none_or(|id| id != "0");
    let lines = manager.lines(missing, sudo, PathBuf::from("/run/systemd/system").is_dir());
    if sudo && command("sudo -n true").read().is_none() {
        bail!(
            "this needs {names}, which only root may install. Run this, then try again:\n\n    {}",
            lines.join(" && ")
        );
    }
    announce(&format!("Installing {names}"));
    lines.iter().try_for_each(|line| command(line).env("DEBIAN_FRONTEND", "noninteractive").run())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_user_gets_the_exact_commands_and_is_left_with_no_web_server() {
        assert_eq!(
            MANAGERS[0].lines(&[Package::Node, Package::Nginx], true, true),
            ["sudo apt-get update", "sudo apt-get install -y nodejs npm nginx", "sudo systemctl disable --now nginx"]
        );
    }

    #[test]
    fn the_other_engines_come_without_a_desktop() {
        assert_eq!(
            MANAGERS[0].lines(&[Package::Firefox, Package::WebKit], false, true)[1],
            "apt-get install -y --no-install-recommends firefox-esr webkit2gtk-driver xvfb"
        );
    }

    #[test]
    fn an_nginx_that_was_there_before_is_left_alone() {
        assert_eq!(
            MANAGERS[0].lines(&[Package::Chromium], false, true),
            ["apt-get update", "apt-get install -y chromium"]
        );
    }
}

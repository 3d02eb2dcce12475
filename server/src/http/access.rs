//! Who may reach what: the host's settings, turned into the site's [`Edge`].

use std::{
    env,
    net::IpAddr,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use axum::{
    Router,
    extract::Request,
    http::header,
    middleware::{Next, from_fn},
    response::IntoResponse,
};
use clap::{Args, ValueEnum};
use oracle_app::{sign_in, urls};
use oracle_edge::{Edge, Guest, HostName, Lock, Password, Sessions, TrustedProxy};

const PASSWORD_VARIABLE: &str = "CHAPTER_ORACLE_PASSWORD";

/// What needs no password, with all that lies under it.
const ALWAYS_OPEN: &[&str] = &["/healthz", "/assets", "/shell", urls::SERVICE_WORKER, urls::WEB_MANIFEST];

const THEMES: &str = "/themes.css";

/// What a room's code or a homework's link opens. The handlers decide what a [`Guest`] may have there.
const OPEN_TO_GUESTS: &[&str] =
    &[THEMES, "/join", "/api/rooms", "/homework/do", "/homework/results", "/api/homework/open"];

#[derive(Args)]
#[command(next_help_heading = "Access")]
pub struct AccessOptions {
    /// On loopback, answer to this name as well as to localhost, as behind a proxy; may be repeated
    #[arg(long = "allowed-host", env = "CHAPTER_ORACLE_ALLOWED_HOST", value_name = "NAME", value_delimiter = ',')]
    pub hosts: Vec<HostName>,
    /// Believe X-Forwarded-For from this address or network, such as 127.0.0.1 or 10.0.0.0/8; may be repeated
    #[arg(long, env = "CHAPTER_ORACLE_TRUSTED_PROXY", value_name = "ADDRESS", value_delimiter = ',')]
    trusted_proxy: Vec<TrustedProxy>,
    /// Lock the site with the password in this file. Or put the password itself in CHAPTER_ORACLE_PASSWORD
    #[arg(long, env = "CHAPTER_ORACLE_PASSWORD_FILE", value_name = "FILE")]
    password_file: Option<PathBuf>,
    /// Let visitors use these activities without the password
    #[arg(long, env = "CHAPTER_ORACLE_LEAVE_OPEN", value_name = "ACTIVITY", value_delimiter = ',')]
    leave_open: Vec<Activity>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Activity {
    GuessIt,
    Study,
}

impl Activity {
    /// Nothing under these may be made from an EPUB. `/transfer` works in the browser alone.
    fn paths(self) -> [&'static str; 3] {
        match self {
            Self::GuessIt => ["/guess-it", "/api/guess-it", "/transfer"],
            Self::Study => ["/study", "/api/study", "/transfer"],
        }
    }
}

impl AccessOptions {
    /// A password that is set but can't be used is an error: the host must not believe that the site is locked.
    pub fn password(&self) -> anyhow::Result<Option<Password>> {
        Ok(match (env::var_os(PASSWORD_VARIABLE), &self.password_file) {
            (Some(_), Some(_)) => bail!("both {PASSWORD_VARIABLE} and a password file are set. Keep one of them."),
            (Some(text), None) => {
                let text = text.to_str().with_context(|| format!("{PASSWORD_VARIABLE} is not UTF-8. Set it again."))?;
                Some(Password::new(text, PASSWORD_VARIABLE)?)
            }
            (None, Some(file)) => Some(Password::from_file(file)?),
            (None, None) if self.leave_open.is_empty() => None,
            (None, None) => bail!("--leave-open needs a password. Set {PASSWORD_VARIABLE} or --password-file."),
        })
    }

    /// A guest's page links the host's themes like any other, but they name series. So unless an activity is left
    /// open, a guest gets an empty sheet.
    pub fn keep_themes_from_guests(&self, site: Router) -> Router {
        if !self.leave_open.is_empty() {
            return site;
        }
        site.layer(from_fn(async |request: Request, next: Next| {
            if request.extensions().get::<Guest>().is_some() && request.uri().path().starts_with(&urls::to(THEMES)) {
                return ([(header::CONTENT_TYPE, "text/css"), (header::CACHE_CONTROL, "no-store")], "").into_response();
            }
            next.run(request).await
        }))
    }

    pub fn into_edge(self, password: Option<Password>, address: IpAddr, data: &Path) -> Edge {
        let open = ALWAYS_OPEN.iter().chain(OPEN_TO_GUESTS).copied();
        let open = open.chain(self.leave_open.into_iter().flat_map(Activity::paths));
        sign_in::set_has_password(password.is_some());
        let lock = password.map(|password| Lock {
            sessions: Sessions::open(password, data),
            base: urls::base_path().into(),
            signed_out_script: urls::asset(sign_in::SCRIPT),
            open: open.map(urls::to).chain(["/healthz".into()]).collect(),
        });
        Edge { address, hosts: self.hosts, proxies: self.trusted_proxy, lock }
    }
}

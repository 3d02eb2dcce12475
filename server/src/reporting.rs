//! The host's settings for sending results to a learning record store.

use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use oracle_edge::{HostName, RateLimit};
use oracle_store::Store;
use oracle_xapi::{RecordStore, Relay, site_address};

/// The values are checked here and not by clap, whose errors would repeat a secret.
#[derive(clap::Args)]
#[command(next_help_heading = "Guess It results")]
pub struct ReportingOptions {
    /// Send results to the learning record store with this xAPI address
    #[arg(long, env = "CHAPTER_ORACLE_LRS_URL", value_name = "URL", hide_env_values = true)]
    lrs_url: Option<String>,
    /// The store's credentials. Prefer the variable, which other users of this machine can't see
    #[arg(long, env = "CHAPTER_ORACLE_LRS_CREDENTIALS", value_name = "KEY:SECRET", hide_env_values = true)]
    lrs_credentials: Option<String>,
    /// The address at which players open the site. It names the learners and the sets in results
    #[arg(long, env = "CHAPTER_ORACLE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Results a minute from one address, which a whole class may share; 0 is no limit
    #[arg(long, env = "CHAPTER_ORACLE_RESULT_RATE", value_name = "COUNT", default_value_t = 120)]
    result_rate: u32,
}

/// Where results go, before anything is started.
pub struct Destination {
    record_store: RecordStore,
    site: String,
    rate: u32,
}

pub struct Reporting {
    pub relay: Relay,
    pub rate: RateLimit,
}

impl ReportingOptions {
    /// The site answers to the name in its public address.
    pub fn public_host(&self) -> Option<HostName> {
        given(&self.public_url)?.parse().ok()
    }

    /// The site's public address, without the base path.
    pub fn public_origin(&self, base_path: &str) -> Option<String> {
        let site = site_address(given(&self.public_url)?).ok()?;
        Some(site.strip_suffix(base_path).unwrap_or(&site).into())
    }

    /// `None` if the host names no record store.
    pub fn destination(&self, base_path: &str) -> anyhow::Result<Option<Destination>> {
        let site = given(&self.public_url).map(site_address).transpose();
        let site = site.map_err(|error| anyhow!("--public-url can't be used: {error}."))?;
        let credentials = given(&self.lrs_credentials);
        let Some(endpoint) = given(&self.lrs_url) else {
            if credentials.is_some() {
                bail!("--lrs-credentials needs --lrs-url, the xAPI address of the record store.");
            }
            return Ok(None);
        };
        if credentials.is_some_and(|credentials| !credentials.contains(':')) {
            bail!("--lrs-credentials has no colon. Give the record store's key and secret as KEY:SECRET.");
        }
        let record_store = RecordStore::new(endpoint, credentials)
            .map_err(|error| anyhow!("--lrs-url can't be used: {error}. Credentials go in --lrs-credentials."))?;
        let site = site.context(
            "--lrs-url needs --public-url, the address at which players open this site, such as \
             https://books.example.org.",
        )?;
        let site = format!("{}{base_path}", site.strip_suffix(base_path).unwrap_or(&site));
        Ok(Some(Destination { record_store, site, rate: self.result_rate }))
    }
}

/// A variable that a template left empty is not set.
fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

impl Destination {
    pub fn start(self, store: Arc<Store>) -> anyhow::Result<Reporting> {
        let relay = Relay::start(store, self.record_store, self.site).context("can't start to relay results")?;
        Ok(Reporting { relay, rate: RateLimit::per_minute(self.rate) })
    }
}

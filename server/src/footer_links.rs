//! The links that a host may add to the foot of every page.

use clap::Args;

#[derive(Args)]
#[command(next_help_heading = "Links in the footer")]
pub struct FooterLinks {
    /// Where players send bugs, wishes, accessibility problems and books to build in (http, https or mailto)
    #[arg(long, env = "CHAPTER_ORACLE_FEEDBACK_URL", value_name = "URL", value_parser = link)]
    pub feedback_url: Option<String>,
    /// A donation page to link to
    #[arg(long, env = "CHAPTER_ORACLE_DONATION_URL", value_name = "URL", value_parser = link)]
    pub donation_url: Option<String>,
}

/// An empty value is no link, as a variable that is set to nothing should be.
fn link(text: &str) -> Result<String, &'static str> {
    let follows = |scheme| text.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty());
    if text.is_empty() || ["https://", "http://", "mailto:"].into_iter().any(follows) {
        Ok(text.to_owned())
    } else {
        Err("give an address that starts with https://, http:// or mailto:")
    }
}

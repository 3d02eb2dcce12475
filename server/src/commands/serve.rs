//! `chapter-oracle serve`.

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use anyhow::anyhow;
use clap::Args;
use oracle_app::urls;
use oracle_edge::Patience;
use oracle_library::Library;
use tokio::net::TcpListener;

use crate::{
    cli::{Address, BooksFolder, DataFolder},
    data_folder,
    footer_links::FooterLinks,
    greeting,
    homework::HomeworkOptions,
    http,
    languages::LanguageOptions,
    metrics::{self, MetricsOptions},
    question_reports::ReportOptions,
    reporting::ReportingOptions,
    rounds::RoundOptions,
    scores::{self, ScoreOptions, Scores},
    state::AppState,
    terminal,
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    books: BooksFolder,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    address: Address,
    /// Serve the site under this path, such as /games/oracle
    #[arg(long, env = "CHAPTER_ORACLE_BASE_PATH", value_name = "PATH", default_value = "/", value_parser = base_path)]
    base_path: String,
    #[command(flatten)]
    access: http::AccessOptions,
    #[command(flatten)]
    scores: ScoreOptions,
    #[command(flatten)]
    language: LanguageOptions,
    #[command(flatten)]
    footer: FooterLinks,
    #[command(flatten)]
    reporting: ReportingOptions,
    #[command(flatten)]
    rounds: RoundOptions,
    #[command(flatten)]
    reports: ReportOptions,
    #[command(flatten)]
    rooms: http::RoomOptions,
    #[command(flatten)]
    homework: HomeworkOptions,
    #[command(flatten)]
    metrics: MetricsOptions,
}

/// Gives an empty string, or a path with a slash at its start and none at its end.
fn base_path(text: &str) -> Result<String, String> {
    let plain = |part: &str| {
        !part.starts_with('.') && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._~".contains(&byte))
    };
    let parts = text.split('/').filter(|part| !part.is_empty());
    if parts.clone().all(plain) {
        Ok(parts.flat_map(|part| ["/", part]).collect())
    } else {
        Err("use a path of ASCII letters, digits and - . _ ~, such as /games/oracle".into())
    }
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let log = tracing_subscriber::fmt().with_target(false).with_ansi(io::stderr().is_terminal());
    // Its complaint about a line that it couldn't write would panic, and so a full disk would fail every request.
    log.log_internal_errors(false).with_writer(io::stderr).init();
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(serve(options));
    // A read from a share that hangs must not keep the process alive.
    runtime.shutdown_timeout(Duration::from_secs(1));
    served.map(|()| ExitCode::SUCCESS)
}

async fn serve(mut options: Options) -> anyhow::Result<()> {
    let password = options.access.password()?;
    let languages = options.language.load(&http::built_in_catalogues(), &options.data.data)?;
    oracle_app::languages::set_offered(languages.all.iter().map(|language| (language.tag(), language.name())));
    let destination = options.reporting.destination(&options.base_path)?;
    options.access.hosts.extend(options.reporting.public_host());
    // Early, since a container's first process never hears of a signal that it isn't listening for.
    let signal = oracle_edge::stop_signal()?;
    let listener = listen(&options.address.or_default()).await?;
    urls::set_location(urls::Location {
        base_path: options.base_path,
        asset_version: http::asset_version(languages),
        feedback: options.footer.feedback_url.unwrap_or_default(),
        donation: options.footer.donation_url.unwrap_or_default(),
    });

    data_folder::warn_if_unwritable(&options.data.data);
    // First, since it locks the data folder.
    let store = scores::open_store(&options.data.data, &options.scores)?;
    let library = Library::open(&options.books.books, &options.data.data);
    library.index_in_background();
    let reporting = destination.map(|destination| destination.start(store.clone())).transpose()?;
    let rounds = options.rounds.into_rounds(store.clone(), library.clone());
    let question_reports = options.reports.into_reports(store.clone());
    let homework = options.homework.start(store.clone());
    let scores = Scores::new(store, library.clone(), &options.scores);
    let media = crate::media::Media::start(library.clone(), &options.data.data)?;
    let state = Arc::new(AppState { library, languages, media, scores, rounds, question_reports, reporting, homework });

    let address = listener.local_addr()?;
    let origin = options.reporting.public_origin(urls::base_path());
    let rooms = options.rooms.open(&state, &options.data.data, address, origin);
    let library = state.library.clone();
    let metrics = options.metrics.into_metrics(library.clone(), rooms.clone())?;
    let site = options.access.keep_themes_from_guests(http::router(state, rooms.clone()));
    let site = metrics::offer(metrics.clone(), site);
    let site = options.access.into_edge(password, address.ip(), &options.data.data).protect(site);
    let site = http::follow_language(site, languages);
    let framed = ["/guess-it", "/homework"].map(urls::to).into();
    let site = oracle_edge::allow_framing(site, &options.homework.frame_ancestor, framed);
    let site = metrics::count(metrics, site);
    let stop = async {
        signal.await;
        rooms.stop();
    };
    terminal::print(&format!("Chapter Oracle is at http://{address}{}\n", urls::home())).ok();
    greeting::print(library, options.books.books, rooms.clone());
    oracle_edge::serve(listener, site, Patience::default(), stop).await;
    tracing::info!("Stopped");
    Ok(())
}

async fn listen(addr: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(addr).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "another program is already listening on {addr}. Stop it, or choose another port with --addr HOST:PORT."
        ),
        _ => anyhow!("can't listen on {addr}: {error}. Give --addr as HOST:PORT, such as 127.0.0.1:3000."),
    })
}

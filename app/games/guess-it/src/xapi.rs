//! The xAPI 1.0.3 statement for a summary.
//!
//! The browser sends a [`Report`] of plain facts and the server builds the statement, so nobody can put a statement of
//! their own making into the host's record store.

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::wording::{Phrase, Wording};
use super::{Finished, Kind, Millis, Score, Set, Summary, count, limits};

pub const MAX_NAME: usize = 100;
/// The bytes of finished items that one report lists. The rest is only counted.
pub const MAX_LISTED: usize = 32 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub learner: Learner,
    /// Names the set under `/guess-it/`, such as `sets/harbour`.
    pub activity: String,
    pub title: String,
    pub language: String,
    pub score_label: String,
    pub summary: Summary,
    /// How many finished items the summary's list lacks.
    pub unlisted: u32,
    /// Since the activity was opened.
    pub duration: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learner {
    /// Unique to the learner's name and browser.
    pub id: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct InvalidReport(pub &'static str);

impl Worded for InvalidReport {
    fn message(&self) -> Message {
        msg!("gi-result-invalid", field = self.0.replace(' ', "-"))
    }
}

impl Report {
    pub fn new(set: &Set, activity: String, mut summary: Summary, learner: Learner, duration: Millis) -> Self {
        let finished = summary.finished.len();
        let mut room = Some(MAX_LISTED);
        summary.finished.retain(|item| {
            room = room.and_then(|room| room.checked_sub(listed_size(item)));
            room.is_some()
        });
        Self {
            learner,
            activity,
            title: set.title.clone(),
            language: set.language.clone(),
            score_label: Wording::of(set).label(Phrase::score(set.kind)),
            unlisted: count(finished - summary.finished.len()),
            summary,
            duration,
        }
    }

    /// `site` is the public address without a closing slash, `id` a UUID, and `timestamp` in RFC 3339.
    pub fn statement(&self, site: &str, id: &str, timestamp: &str) -> Result<Value, InvalidReport> {
        self.check()?;
        let mut result = json!({
            "completion": true,
            "duration": format!("PT{}S", (self.duration / 10) as f64 / 100.0),
            "response": self.response(),
        });
        if let Some(score @ Score { raw, max }) = self.summary.score {
            let scaled = (f64::from(raw) / f64::from(max) * 10_000.0).round() / 10_000.0;
            result["score"] = json!({"min": 0, "max": max, "raw": raw, "scaled": scaled});
            result["success"] = json!(score.is_success());
        }
        Ok(json!({
            "id": id,
            "timestamp": timestamp,
            "actor": {
                "objectType": "Agent",
                "name": self.learner.name.trim(),
                "account": {"homePage": site, "name": self.learner.id},
            },
            "verb": {"id": "http://adlnet.gov/expapi/verbs/answered", "display": {"en-US": "answered"}},
            "object": {
                "objectType": "Activity",
                "id": format!("{site}/guess-it/{}", self.activity),
                "definition": {
                    "name": {self.title_language(): self.title},
                    "description": {"en-US": self.score_label},
                    "type": "http://adlnet.gov/expapi/activities/cmi.interaction",
                    "interactionType": "long-fill-in",
                },
            },
            "result": result,
        }))
    }

    fn check(&self) -> Result<(), InvalidReport> {
        let is_text =
            |text: &str, limit| !text.trim().is_empty() && text.chars().count() <= limit && !text.contains('\0');
        let is_slug = |text: &str| {
            !text.starts_with('.')
                && is_text(text, 600)
                && text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.%~".contains(&b))
        };
        let finished = &self.summary.finished;
        let checks = [
            ("name", is_text(&self.learner.name, MAX_NAME)),
            ("learner id", self.learner.id.len() <= 64 && is_slug(&self.learner.id)),
            ("activity", self.activity.split('/').count() <= 4 && self.activity.split('/').all(is_slug)),
            ("title", is_text(&self.title, limits::TITLE)),
            ("score label", self.score_label.chars().count() <= limits::PHRASE && !self.score_label.contains('\0')),
            ("score", self.summary.score.is_none_or(|score| score.max > 0 && score.raw <= score.max)),
            ("list", finished.iter().map(listed_size).sum::<usize>() <= MAX_LISTED),
            ("list", finished.iter().all(|item| !item.text.contains(char::is_control))),
        ];
        checks.iter().find(|check| !check.1).map_or(Ok(()), |check| Err(InvalidReport(check.0)))
    }

    /// Stores reject a language tag that isn't well-formed, so only its first part is trusted.
    fn title_language(&self) -> String {
        let language = super::letters::primary_language(&self.language);
        let known = (2..=3).contains(&language.len()) && language.bytes().all(|b| b.is_ascii_lowercase());
        if known && language != "und" && language != "en" { language } else { "en-US".to_owned() }
    }

    /// In English whatever the set's language, so that one query reads every statement.
    fn response(&self) -> String {
        let Summary { kind, finished, rounds, solutions, .. } = &self.summary;
        let line = |Finished { text, guessed }: &Finished| match (kind, guessed) {
            (Kind::Sentences, true) => Some(text.clone()),
            (Kind::Sentences, false) => None,
            (Kind::Wordle, true) => Some(format!("Word found: {text}")),
            (Kind::Wordle, false) => Some(format!("Word not found: {text}")),
        };
        let more = (self.unlisted > 0).then(|| format!("({} more)", self.unlisted));
        let totals = ["-".repeat(24), format!("Total Rounds : {rounds}"), format!("Solutions viewed : {solutions}")];
        finished.iter().filter_map(line).chain(more).chain(totals).collect::<Vec<_>>().join("\n")
    }
}

/// An item's size in a list, plus an allowance for its line, so that many short items reach the limit too.
fn listed_size(item: &Finished) -> usize {
    item.text.len() + 20
}

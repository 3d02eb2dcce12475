//! Some books part their paragraphs with a single `<br>`, which others use inside a paragraph or a verse.

use super::{PROSE, boilerplate, ends_sentence};
use crate::PASSAGE_LENGTH;
use crate::label::{self, Label};

/// The paragraphs of a block whose lines are parted by line feeds.
pub fn paragraphs(text: &str, has_breaks: bool) -> impl Iterator<Item = &str> {
    let is_run_on = has_breaks && is_run_on(text);
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let is_between_paragraphs = |(before, after): &(&str, &str)| {
            let neighbours = [before.lines().next_back(), after.trim_start().lines().next()];
            ends_sentence(before) || neighbours.into_iter().flatten().any(stands_alone)
        };
        let mut breaks = is_run_on.then(|| text.match_indices('\n')).into_iter().flatten();
        let split = breaks.find_map(|(at, _)| text.split_at_checked(at).filter(is_between_paragraphs));
        rest = split.map(|(_, after)| after.trim_start());
        Some(split.map_or(text, |(line, _)| line))
    })
}

/// Whether text runs paragraphs together: it is too long for one, or its lines end sentences and some are long.
fn is_run_on(text: &str) -> bool {
    let lines = || text.split('\n').filter(|line| !stands_alone(line));
    let ended = || lines().filter(|line| ends_sentence(line));
    let (count, long) = (lines().count(), ended().filter(|line| line.len() >= PROSE).count());
    let are_paragraphs = count >= 3 && long > 0 && ended().count() * 4 >= count * 3;
    are_paragraphs || long >= 3 || text.chars().count() > *PASSAGE_LENGTH.end()
}

/// A row of stars, or a chapter's heading.
fn stands_alone(line: &str) -> bool {
    let is_heading = || label::may_be_numbered(line) && Label::parse(line).says_chapter();
    line.len() < PROSE && (boilerplate::is_ornament(line) || is_heading())
}

//! The little of CSS that decides what a reader sees as text: what is hidden, what is a block, and what is set off.
//!
//! Selectors may have names, classes, ids and ancestors. A rule with anything more is passed over.

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::markup::Element;

/// These limits bound the time spent on style sheets. Once a book has used up `TRIES`, only `style` attributes count.
const TRIES: usize = 5_000_000;
pub const SHEET_BYTES: usize = 1 << 20;
const CLASSES: usize = 8;
pub const SHEETS_FOR_A_PAGE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Display {
    None,
    Block,
    Inline,
    Other,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    pub display: Option<Display>,
    is_important: bool,
    /// It stands beside the text, as a drop cap or a page's number does.
    pub floats: bool,
    pub is_raised: bool,
    /// Centred or bold.
    pub stands_out: bool,
}

impl Style {
    pub fn parse(declarations: &str) -> Self {
        let mut style = Self::default();
        for (property, value) in declarations.to_ascii_lowercase().split(';').filter_map(|it| it.split_once(':')) {
            let (value, is_important) = value.split_once('!').map_or((value, false), |(value, _)| (value, true));
            match (property.trim(), value.trim()) {
                ("display", value) => {
                    style.is_important = is_important;
                    style.display = Some(match value {
                        "none" => Display::None,
                        "block" | "list-item" => Display::Block,
                        "inline" => Display::Inline,
                        _ => Display::Other,
                    });
                }
                ("float", "left" | "right") | ("position", "absolute") => style.floats = true,
                ("vertical-align", "super") => style.is_raised = true,
                ("text-align", "center") | ("font-weight", "bold" | "700") => style.stands_out = true,
                _ => {}
            }
        }
        style
    }

    pub fn overridden_by(self, later: Self) -> Self {
        let wins = later.display.is_some() && later.is_important >= self.is_important;
        Self {
            floats: self.floats || later.floats,
            is_raised: self.is_raised || later.is_raised,
            stands_out: self.stands_out || later.stands_out,
            ..if wins { later } else { self }
        }
    }
}

/// Which ancestor selectors an element's parent matches, and which any of its ancestors do, at a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Lineage {
    parent: u64,
    ancestors: u64,
}

/// One step of a selector, such as `p.note`, with what it asks of the elements around it.
struct Step {
    name: String,
    /// Each with its `.` or `#`.
    qualifiers: Vec<String>,
    needs: Lineage,
}

impl Step {
    fn parse(text: &str, needs: Lineage) -> Option<Self> {
        let is_plain = text.chars().all(|it| it.is_alphanumeric() || "-_.#*".contains(it));
        let mut qualifiers = Vec::new();
        let mut name = Some(text).filter(|_| is_plain)?;
        while let Some(at) = name.rfind(['.', '#']) {
            qualifiers.push(name.get(at..)?.to_owned());
            name = name.get(..at)?;
        }
        let name = name.trim_matches('*').to_ascii_lowercase();
        (qualifiers.len() <= CLASSES).then_some(Self { name, qualifiers, needs })
    }

    fn key(&self) -> &str {
        self.qualifiers.first().and_then(|it| it.get(1..)).unwrap_or(&self.name)
    }

    fn matches(&self, element: &Names, lineage: Lineage) -> bool {
        let has = |qualifier: &String| match qualifier.strip_prefix('.') {
            Some(class) => element.classes().any(|it| it == class),
            None => qualifier.get(1..) == element.id,
        };
        (self.name.is_empty() || self.name == element.name)
            && self.needs.parent & !lineage.parent == 0
            && self.needs.ancestors & !lineage.ancestors == 0
            && self.qualifiers.iter().all(has)
    }
}

struct Names<'a> {
    name: &'a str,
    id: Option<&'a str>,
    class: &'a str,
    /// How many steps have been tried on the book's elements.
    tries: &'a Cell<usize>,
}

impl Names<'_> {
    fn classes(&self) -> impl Iterator<Item = &str> {
        self.class.split_ascii_whitespace().take(CLASSES)
    }
}

/// Steps by the name, class or id that an element must have to match them.
struct Index<T>(BTreeMap<String, Vec<(Step, T)>>);

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Copy> Index<T> {
    fn add(&mut self, step: Step, value: T) {
        self.0.entry(step.key().to_owned()).or_default().push((step, value));
    }

    fn each_match(&self, element: &Names, lineage: Lineage, mut found: impl FnMut(T)) {
        if self.0.is_empty() || element.tries.get() > TRIES {
            return;
        }
        let keys = [element.name].into_iter().chain(element.id).chain(element.classes());
        let steps = keys.filter_map(|key| self.0.get(key)).flatten();
        let steps = steps.inspect(|_| element.tries.update(|tries| tries + 1));
        steps.filter(|(step, _)| step.matches(element, lineage)).for_each(|(_, value)| found(*value));
    }
}

#[derive(Clone, Copy)]
struct Rule {
    specificity: usize,
    position: usize,
    style: Style,
}

#[derive(Default)]
pub struct Sheet {
    rules: Index<Rule>,
    /// The style removes the quotation marks that a `<q>` has by default.
    pub bares_quotes: bool,
}

/// What the sheets of one book share: the selectors that stand for ancestors, each with its bit of a [`Lineage`].
#[derive(Default)]
pub struct Cascade {
    bits: BTreeMap<String, u64>,
    ancestors: Index<u64>,
    tries: Cell<usize>,
}

impl Cascade {
    pub fn parse(&mut self, css: &str) -> Sheet {
        let mut pieces = css.split("/*");
        let first = pieces.next();
        let css: String = first.into_iter().chain(pieces.filter_map(|it| Some(it.split_once("*/")?.1))).collect();

        let mut sheet = Sheet::default();
        let (mut selectors, mut skipped_depth) = ("", 0);
        for (position, piece) in css.split_inclusive(['{', '}']).enumerate() {
            match piece.strip_suffix('{').map(|it| it.rsplit(';').next().unwrap_or(it).trim()) {
                Some(head) if skipped_depth > 0 || head.starts_with('@') && !is_for_screens(head) => skipped_depth += 1,
                Some(head) => selectors = head,
                None if skipped_depth > 0 => skipped_depth -= 1,
                None => {
                    sheet.bares_quotes |= bares_quotes(selectors, piece);
                    let style = Style::parse(piece.trim_end_matches('}'));
                    for selector in std::mem::take(&mut selectors).split(',').filter(|_| style != Style::default()) {
                        self.add_rule(&mut sheet, selector, position, style);
                    }
                }
            }
        }
        sheet
    }

    fn add_rule(&mut self, sheet: &mut Sheet, selector: &str, position: usize, mut style: Style) -> Option<()> {
        const LONGEST: usize = 200;
        let selector = Some(selector).filter(|it| it.len() <= LONGEST)?.replace('>', " > ");
        let words: Vec<_> = selector.split_whitespace().collect();
        let (last, outer) = words.split_last()?;
        // A rule makes a line stand out only if it selects the line by its own class, with no ancestor.
        style.stands_out &= outer.is_empty() && last.contains('.');
        let is_plain = |word: &&str| *word == ">" || Step::parse(word, Lineage::default()).is_some();
        if style == Style::default() || !words.iter().all(is_plain) {
            return None;
        }

        let (mut needs, mut path) = (Lineage::default(), String::new());
        for word in outer {
            path.extend([word, " "]);
            needs = match *word {
                ">" => Lineage { parent: needs.ancestors, ancestors: 0 },
                _ => Lineage { parent: 0, ancestors: self.bit(&path, Step::parse(word, needs)?)? },
            };
        }
        let specificity = selector.matches('#').count() * 10_000
            + selector.matches('.').count() * 100
            + words.iter().filter(|word| word.starts_with(char::is_alphabetic)).count();
        sheet.rules.add(Step::parse(last, needs)?, Rule { specificity, position, style });
        Some(())
    }

    /// `None` once all bits are taken.
    fn bit(&mut self, path: &str, step: Step) -> Option<u64> {
        if let Some(bit) = self.bits.get(path) {
            return Some(*bit);
        }
        let bit = 1_u64.checked_shl(self.bits.len() as u32)?;
        self.bits.insert(path.to_owned(), bit);
        self.ancestors.add(step, bit);
        Some(bit)
    }

    /// The element's style, and the lineage of its children.
    pub fn style<'a>(
        &self,
        element: &Element,
        lineage: Lineage,
        sheets: impl Iterator<Item = &'a Sheet>,
    ) -> (Style, Lineage) {
        let class = element.attribute("class").filter(|class| class.len() < 256).unwrap_or_default();
        let names = Names { name: element.name, id: element.attribute("id"), class, tries: &self.tries };
        let mut parent = 0;
        self.ancestors.each_match(&names, lineage, |bit| parent |= bit);

        let (mut style, mut highest) = (Style::default(), (0, 0, 0));
        for (order, sheet) in sheets.enumerate() {
            sheet.rules.each_match(&names, lineage, |rule| {
                let rank = (rule.specificity, order, rule.position);
                style = if rank >= highest { style.overridden_by(rule.style) } else { rule.style.overridden_by(style) };
                highest = if rule.style.display.is_some() { highest.max(rank) } else { highest };
            });
        }
        let style = element.attribute("style").map_or(style, |own| style.overridden_by(Style::parse(own)));
        (style, Lineage { parent, ancestors: lineage.ancestors | parent })
    }
}

fn bares_quotes(selectors: &str, declarations: &str) -> bool {
    let is_for_quotes = selectors.split(',').any(|it| matches!(it.trim(), "q" | "q:before" | "q::before"));
    let is_bare = |(property, value): (&str, &str)| {
        matches!(property.trim(), "content" | "quotes") && matches!(value.trim(), "none" | "\"\"" | "''")
    };
    is_for_quotes && declarations.split([';', '}']).filter_map(|it| it.split_once(':')).any(is_bare)
}

/// Whether a `media` attribute, or the head of an `@media` rule, holds for any reading system.
pub fn is_for_screens(media: &str) -> bool {
    let media = media.strip_prefix("@media").unwrap_or(media);
    media.split(',').any(|medium| matches!(medium.trim(), "" | "all" | "screen" | "only screen"))
}

//! Reads the tables that mend a file's chapters. Each names its file, so it can be added anywhere in `series.toml`.

use oracle_words::{Message, msg};
use toml::de::{DeTable, DeValue};

use super::{ChapterName, Lined, Mend, MendEntry, Parser, Value, setting};

/// Characters. A title has to fit on a button.
pub(super) const LONGEST_TITLE: usize = 200;

/// A kind of table.
pub(super) struct Form {
    name: &'static str,
    /// The setting that says what is to be mended.
    subject: &'static str,
    has_title: bool,
    read: fn(&mut Parser, &Settings<'_>) -> Option<Mend>,
}

const FORMS: [Form; 6] = [
    Form {
        name: "rename",
        subject: "chapter",
        has_title: true,
        read: |parser, it| Some(Mend::Rename { chapter: parser.chapter(it.subject)?.value, title: it.title(parser)? }),
    },
    Form {
        name: "join",
        subject: "chapters",
        has_title: true,
        read: |parser, it| Some(Mend::Join { chapters: it.chapters(parser)?, title: it.title_if_any(parser) }),
    },
    Form {
        name: "start",
        subject: "at",
        has_title: true,
        read: |parser, it| Some(Mend::Start { at: it.words(parser)?, title: it.title(parser)? }),
    },
    Form {
        name: "keep",
        subject: "section",
        has_title: true,
        read: |parser, it| Some(Mend::Keep { section: it.words(parser)?, title: it.title_if_any(parser) }),
    },
    Form {
        name: "leave_out",
        subject: "chapter",
        has_title: false,
        read: |parser, it| Some(Mend::LeaveOut { chapter: parser.chapter(it.subject)?.value }),
    },
    Form {
        name: "ban",
        subject: "passage",
        has_title: false,
        read: |parser, it| Some(Mend::Ban { passage: it.words(parser)? }),
    },
];

struct Settings<'a> {
    form: &'a Form,
    /// Where the table starts.
    offset: usize,
    subject: &'a Value<'a>,
    title: Option<&'a Value<'a>>,
}

impl Form {
    pub fn named(name: &str) -> Option<&'static Self> {
        FORMS.iter().find(|form| form.name == name)
    }

    pub fn advice(&self) -> Message {
        let keys = ["file", self.subject].into_iter().chain(self.has_title.then_some("title"));
        msg!("toml-table-advice", table = self.name, settings = keys.map(|key| format!("`{key}`")).collect::<Vec<_>>())
    }
}

impl Parser {
    pub(super) fn mend(&mut self, form: &Form, entry: &Value<'_>) {
        match entry.get_ref() {
            DeValue::Table(table) => {
                let entry = self.mend_table(form, entry.span().start, table);
                self.parsed.mends.extend(entry);
            }
            _ => self.mistake(entry.span().start, msg!("toml-is-a-table", table = form.name, cure = form.advice())),
        }
    }

    fn mend_table(&mut self, form: &Form, offset: usize, table: &DeTable<'_>) -> Option<MendEntry> {
        let (mut file, mut subject, mut title) = (None, None, None);
        for (key, value) in table {
            match setting(key.get_ref()).as_str() {
                "file" => file = Some(value),
                "title" if form.has_title => title = Some(value),
                name if name == form.subject => subject = Some(value),
                _ => {
                    let (table, cure) = (form.name, form.advice());
                    let message = msg!("toml-table-no-setting", table, key = key.get_ref().to_string(), cure);
                    self.mistake(key.span().start, message);
                }
            }
        }
        let (file, subject) =
            (self.needed(form, offset, "file", file)?, self.needed(form, offset, form.subject, subject)?);
        let file = self.text("file", file).map(|name| self.lined(file, name));
        let mend = (form.read)(self, &Settings { form, offset, subject, title })?;
        Some(MendEntry { file: file?, mend: self.lined(subject, mend) })
    }

    fn needed<T>(&mut self, form: &Form, offset: usize, key: &str, value: Option<T>) -> Option<T> {
        if value.is_none() {
            self.mistake(offset, msg!("toml-table-needs", table = form.name, key));
        }
        value
    }
}

impl Settings<'_> {
    fn words(&self, parser: &mut Parser) -> Option<String> {
        parser.text(self.form.subject, self.subject)
    }

    fn chapters(&self, parser: &mut Parser) -> Option<Vec<ChapterName>> {
        match self.subject.get_ref() {
            DeValue::Array(names) if names.len() > 1 => {
                names.iter().map(|name| parser.chapter(name).map(|Lined { value, .. }| value)).collect()
            }
            _ => {
                parser.mistake(self.subject.span().start, msg!("toml-needs-chapters"));
                None
            }
        }
    }

    fn title(&self, parser: &mut Parser) -> Option<String> {
        parser.needed(self.form, self.offset, "title", self.title)?;
        self.title_if_any(parser)
    }

    fn title_if_any(&self, parser: &mut Parser) -> Option<String> {
        let value = self.title?;
        let title = parser.text("title", value)?.split_whitespace().collect::<Vec<_>>().join(" ");
        if title.chars().count() > LONGEST_TITLE {
            parser.mistake(value.span().start, msg!("toml-long-title", most = LONGEST_TITLE));
            return None;
        }
        Some(title)
    }
}

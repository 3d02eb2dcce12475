//! Joins `style/` into one sheet, in which one activity's rules can't reach another's pages, and which the oldest
//! browsers that the manual names can read.

mod fallbacks;
mod rules;
mod syntax;

use std::{fs, io, path::Path};

use crate::{entries, files_ending_in};

/// Files at the top of `folder` apply everywhere. Those in a folder such as `study/` apply inside
/// `data-activity="study"`, which the app puts around that activity's pages.
pub fn style_sheet(folder: &Path) -> io::Result<String> {
    // A later layer wins. A host's `themes.css` is in none, and so wins over all.
    let mut css = format!("@layer base, controls, themes, activities;\n{}", rules::flat(&joined(folder)?, None));
    for activity in entries(folder)?.iter().filter(|path| path.is_dir()) {
        let scope = format!(":where([data-activity=\"{}\"])", activity.file_name().unwrap_or_default().display());
        css += &format!("@layer activities{{{}}}\n", rules::flat(&joined(activity)?, Some(&scope)));
    }
    Ok(css)
}

/// A host's `themes.css`, with fallbacks if it uses `light-dark()`.
pub fn host_themes(css: String) -> String {
    if fallbacks::has_light_dark(&css) { rules::flat(&css, None) } else { css }
}

fn joined(folder: &Path) -> io::Result<String> {
    files_ending_in("css", folder)?.iter().map(fs::read_to_string).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flat(css: &str) -> String {
        rules::flat(css, None).replace('\n', "")
    }

    #[test]
    fn an_activity_s_rules_are_kept_in_its_scope_and_an_editor_s_backups_are_left_out() {
        let style = tempfile::tempdir().unwrap();
        fs::create_dir(style.path().join("study")).unwrap();
        for (name, css) in [("base.css", "a{x:1}"), ("base.css~", "old{x:1}"), ("study/draw.css", "b,:is(i,u){x:1}")] {
            fs::write(style.path().join(name), css).unwrap();
        }
        assert_eq!(
            style_sheet(style.path()).unwrap().replace('\n', "").replace(r#":where([data-activity="study"])"#, "STUDY"),
            "@layer base, controls, themes, activities;a{x:1;}@layer activities{STUDY b,STUDY :is(i,u){x:1;}}"
        );
    }

    #[test]
    fn nested_rules_are_written_out() {
        assert_eq!(
            flat("a, b { x: 1; /* } */ &:hover, > i { x: '};' } @media print { x: 3 } } @keyframes k { to { x: 4 } }"),
            "a, b{x: 1;}:is(a, b):hover,:is(a, b) > i{x: '};';}@media print{a, b{x: 3;}}@keyframes k{ to { x: 4 } }"
        );
    }

    #[test]
    fn a_rule_with_light_dark_is_followed_by_one_without() {
        assert_eq!(
            host_themes("a { --x: 0 f(Light-Dark(rgb(1, 2, 3), #fff)); --y: 'light-dark(' }".into()).replace('\n', ""),
            "a{--x: 0 f(Light-Dark(rgb(1, 2, 3), #fff));--y: 'light-dark(';}\
             @supports not ((color: light-dark(red, red))){\
             a{--x: 0 f(var(--if-light, rgb(1, 2, 3)) var(--if-dark, #fff));--y: 'light-dark(';}}"
        );
    }

    #[test]
    fn declarations_that_older_browsers_drop_are_spelt_their_way() {
        for (new, old) in [
            ("content: 'a / b' var(--x) / ''", "{content: 'a / b' var(--x);}"),
            (
                "text-decoration: underline 2px var(--x)",
                "{text-decoration-line: underline;text-decoration-thickness: 2px;text-decoration-color: var(--x);}",
            ),
            ("user-select: all", "{-webkit-user-select: all;user-select: all;}"),
        ] {
            assert!(flat(&format!("a {{ {new} }}")).contains(old), "{new}");
        }
        assert!(!flat("a { content: '/'; text-decoration: none }").contains("@supports"));
    }

    #[test]
    fn a_host_s_broken_sheet_keeps_its_sound_rules() {
        for broken in
            ["b { x: light-dark(".into(), "b{".repeat(100_000), format!("b{{x:{}", "light-dark(a,".repeat(100_000))]
        {
            assert!(host_themes(format!("a{{x:light-dark(red,blue)}}{broken}")).contains("var(--if-dark, blue)"));
        }
    }
}

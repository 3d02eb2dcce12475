//! Joins `style/` into one sheet, in which one activity's rules can't reach another's pages.

use std::{fs, io, path::Path};

use crate::{entries, files_ending_in};

/// Files at the top of `folder` apply everywhere. Those in a folder such as `study/` are nested in a rule for
/// `data-activity="study"`, which the app puts around that activity's pages.
pub fn style_sheet(folder: &Path) -> io::Result<String> {
    // A later layer wins. A host's `themes.css` is in none, and so wins over all.
    let mut css = format!("@layer base, controls, themes, activities;\n{}", joined(folder)?);
    for activity in entries(folder)?.iter().filter(|path| path.is_dir()) {
        let name = activity.file_name().unwrap_or_default().to_string_lossy();
        css += &format!("@layer activities {{\n:where([data-activity=\"{name}\"]) {{\n{}}}\n}}\n", joined(activity)?);
    }
    Ok(css)
}

fn joined(folder: &Path) -> io::Result<String> {
    files_ending_in("css", folder)?.iter().map(fs::read_to_string).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_activity_s_rules_are_nested_in_its_scope_and_an_editor_s_backups_are_left_out() {
        let style = tempfile::tempdir().unwrap();
        fs::create_dir(style.path().join("study")).unwrap();
        for (name, css) in [("base.css", "a{}"), ("base.css~", "old{}"), ("study/draw.css", "b{}")] {
            fs::write(style.path().join(name), css).unwrap();
        }
        assert_eq!(
            style_sheet(style.path()).unwrap().replace('\n', ""),
            r#"@layer base, controls, themes, activities;a{}@layer activities {:where([data-activity="study"]) {b{}}}"#
        );
    }
}

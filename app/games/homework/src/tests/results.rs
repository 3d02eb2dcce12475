use serde_json::json;

use super::*;
use crate::{Missed, Stage, Table, Work, statement, stored::PrivateLink};

fn work(found: &[bool], at: Millis) -> Work {
    let mut work = Work::default();
    work.take(&two_words(), &guesses(0, found), KEY, at).unwrap();
    work
}

/// Zoë was on time, Émile late, Ann hasn't begun, and somebody who isn't listed is halfway.
fn table() -> Table {
    let mut class = register(&draft("Zoë\nÉmile\nAnn"));
    class.seat("=SUM(A1)", KEY, true).unwrap();
    let works = [(0, work(&[true, false], NOW)), (1, work(&[false, false], NOW + 2 * DAY)), (3, work(&[true], NOW))];
    Table::new(PrivateLink::new(Token(9), "ab".into(), &class), &class, &two_words(), &works.into())
}

#[test]
fn the_table_has_everyone_by_name_and_the_worst_question_first() {
    let table = table();
    let rows: Vec<_> = table.rows.iter().map(|row| (row.name.as_str(), row.stage, row.is_late)).collect();
    let expected = [
        ("Ann", Stage::NotBegun, false),
        ("Émile", Stage::Finished, true),
        ("=SUM(A1)", Stage::Begun, false),
        ("Zoë", Stage::Finished, false),
    ];
    assert_eq!(rows, expected);
    let missed = [Missed { question: 1, misses: 2, answers: 2 }, Missed { question: 0, misses: 1, answers: 3 }];
    assert_eq!(table.most_missed(), missed);
}

#[test]
fn the_csv_keeps_accents_and_numbers_and_has_no_formula() {
    let csv = table().csv(&|at| format!("day {}", at / DAY));
    let expected = [
        r#""Name","Status","Late","Score","Out of","Time in seconds","Finished at","Q1: PLANT","Q2: LEVEL","Notes""#,
        r#""Ann","Not begun",,,2,,,,,"""#,
        r#""Émile","Finished","Late",0,2,90,"day 1002",0,0,"""#,
        r#""'=SUM(A1)","Begun",,1,2,90,,1,,"Not on your list.""#,
        r#""Zoë","Finished",,1,2,90,"day 1000",1,0,"""#,
    ];
    assert_eq!(csv, format!("\u{feff}{}\r\n", expected.join("\r\n")));
}

#[test]
fn a_statement_names_the_pupil_as_the_teachers_list_does() {
    let (class, work) = (register(&draft("Ann\nZoë")), work(&[true, false], NOW));
    let sent = statement("https://books.example.org", Token(9), &class, &two_words(), 1, &work);
    assert_eq!(sent["actor"]["name"], "Zoë");
    assert_eq!(sent["actor"]["account"]["name"], "homework-0000000000000009-1");
    assert_eq!(sent["object"]["id"], "https://books.example.org/homework/do/0000000000000009");
    let score = json!({ "min": 0, "max": 2, "raw": 1, "scaled": 0.5 });
    assert_eq!(sent["result"], json!({ "completion": true, "duration": "PT90S", "score": score }));
}

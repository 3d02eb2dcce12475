use super::*;
use crate::{Seating, class_list, limits};

const CLASS: &str = "Zoë Müller\nZoë Meier\nAnn Lee";

#[test]
fn a_class_list_is_read_as_people_type_and_paste_it() {
    for text in [
        "Zoë Müller\r\n\r\n  Ann   Lee\n",
        "1. Zoë Müller\n2) Ann Lee",
        "Zoë Müller, Ann Lee",
        "Zoë\tMüller\t7b\nAnn\tLee\t7b",
        "Surname\tFirst name\tEmail address\nMüller\tZoë\tz@example.org\nLee\tAnn\ta@example.org",
        "\"First name\",\"Last name\"\n\"Zoë\",\"Müller\"\n\"Ann\",\"Lee\"",
        "Zoë Müller <z@example.org>; Ann Lee <a@example.org>",
    ] {
        assert_eq!(class_list::read(text).unwrap(), ["Zoë Müller", "Ann Lee"], "{text}");
    }
    assert_eq!(class_list::read("Müller, Zoë\nLee, Ann").unwrap(), ["Müller, Zoë", "Lee, Ann"]);
    assert!(class_list::read(" \n").unwrap().is_empty());
}

#[test]
fn a_spreadsheets_headings_are_known_in_each_of_the_sites_languages() {
    for text in [
        "Apellidos\tNombre\nMüller\tZoë\nLee\tAnn",
        "Nombre\nZoë Müller\nAnn Lee",
        "Élève;Classe\nZoë Müller;7b\nAnn Lee;7b",
        "Schüler\nZoë Müller\nAnn Lee",
        "Student\tName\n101\tZoë Müller\n102\tAnn Lee",
        "Pupils\nFirst name\tLast name\tClass\nZoë\tMüller\t7b\nAnn\tLee\t7b",
        "Class 7b\nFirst,Last\nZoë,Müller\nFirst,Last\nAnn,Lee",
    ] {
        assert_eq!(class_list::read(text).unwrap(), ["Zoë Müller", "Ann Lee"], "{text}");
    }
}

#[test]
fn what_a_spreadsheets_other_cells_hold_makes_no_pupil() {
    for note in ["late; excused", "late\texcused", "\"late\r\nexcused\"", "Student"] {
        let text = format!("First name,Last name,Note\nZoë,Müller,{note}\nAnn,Lee,");
        assert_eq!(class_list::read(&text).unwrap(), ["Zoë Müller", "Ann Lee"], "{text}");
    }
    assert_eq!(class_list::read("Zoë \"Zo\nAnn Lee").unwrap(), ["Zoë \"Zo", "Ann Lee"]);
}

#[test]
fn a_pupils_row_is_not_taken_for_a_heading() {
    assert_eq!(class_list::read("Ann\tLee\nBo\tLast\nCy\tEk").unwrap(), ["Ann Lee", "Bo Last", "Cy Ek"]);
    assert_eq!(class_list::read("Ann\tStudent\nBo\tStudent").unwrap(), ["Ann Student", "Bo Student"]);
}

#[test]
fn a_list_with_a_name_twice_or_beyond_the_limits_is_refused() {
    let class = |pupils: usize| (0..pupils).map(|number| format!("Ann {number}")).collect::<Vec<_>>().join("\n");
    assert!(matches!(class_list::read("Zoë\nzoe"), Err(HomeworkError::NameTwice(name)) if name == "zoe"));
    assert!(matches!(class_list::read(&"a".repeat(limits::NAME + 1)), Err(HomeworkError::NameTooLong(_))));
    assert!(matches!(class_list::read(&class(limits::PUPILS + 1)), Err(HomeworkError::TooManyNames)));
    assert_eq!(class_list::read(&class(limits::PUPILS)).unwrap().len(), limits::PUPILS);
}

#[test]
fn any_spelling_that_fits_one_listed_name_takes_its_seat() {
    for (typed, seat) in [("zoe muller", 0), ("Meier, Zoë", 1), ("Zoë Me.", 1), ("ANN", 2)] {
        let mut class = register(&draft(CLASS));
        assert_eq!(class.seat(typed, KEY, false).unwrap(), Seating::Seated);
        assert_eq!((class.seat_of(KEY), class.seats.len()), (Some(seat), 3), "{typed}");
    }
    assert!(matches!(register(&draft(CLASS)).seat("Zoë", KEY, true), Err(HomeworkError::NameFitsSeveral)));
    assert!(matches!(register(&draft(CLASS)).seat(" - ", KEY, true), Err(HomeworkError::NoName)));
}

#[test]
fn a_name_that_is_taken_or_unlisted_is_asked_about_first() {
    let mut class = register(&draft(CLASS));
    class.seat("Ann", KEY, false).unwrap();
    let before = class.clone();
    assert_eq!(class.seat("Ann", KEY, false).unwrap(), Seating::Seated);
    assert_eq!(class.seat("Ann", Token(2), false).unwrap(), Seating::Taken);
    assert_eq!(class.seat("Bo", Token(3), false).unwrap(), Seating::NotListed);
    assert_eq!(class, before);

    class.seat("Ann", Token(2), true).unwrap();
    class.seat("Bo", Token(3), true).unwrap();
    assert_eq!([1, 2, 3].map(|key| class.seat_of(Token(key))), [Some(2), Some(2), Some(3)]);
}

#[test]
fn a_closed_or_full_homework_seats_nobody_new() {
    let mut class = register(&draft(""));
    for number in 0..limits::PUPILS as u64 {
        assert_eq!(class.seat(&format!("Ann {number}"), Token(number), false).unwrap(), Seating::Seated);
    }
    assert!(matches!(class.seat("Bo", Token(999), true), Err(HomeworkError::Full)));
    class.is_closed = true;
    assert!(matches!(class.seat("Ann 0", Token(999), true), Err(HomeworkError::Closed)));
}

#[test]
fn names_are_offered_only_by_the_teachers_wish_and_as_short_as_tells_them_apart() {
    assert!(register(&draft(CLASS)).offered_names().is_empty());
    let mut class = register(&Draft { offers_names: true, ..draft(CLASS) });
    class.seat("Bo", KEY, true).unwrap();
    assert_eq!(class.offered_names(), ["Zoë Mü.", "Zoë Me.", "Ann"]);
    class.is_closed = true;
    assert!(class.offered_names().is_empty());
}

#[test]
fn homework_expires_a_stated_time_after_it_is_due() {
    let expiry = |due| Register::new(&Draft { due, ..draft("") }, "", NOW, 30).map(|register| register.expires);
    assert_eq!(expiry(Some(NOW + DAY)).unwrap(), NOW + 31 * DAY);
    assert_eq!(expiry(None).unwrap(), NOW + 90 * DAY);
    assert!(matches!(expiry(Some(NOW - 30 * DAY)), Err(HomeworkError::DueLongAgo)));
    assert!(matches!(expiry(Some(Millis::MAX)), Err(HomeworkError::DueTooLate)));
}

use super::ranges::RangeError;
use super::*;

fn running(entry: &str) -> Timer {
    let mut timer = Timer::default();
    timer.enter_duration(entry, 0);
    timer.switch(true, 0);
    timer
}

#[test]
fn only_whole_seconds_from_1_to_3600_change_the_duration() {
    assert_eq!(Timer::default().face(0), "03:00");
    let taken = [("1", "00:01"), ("59", "00:59"), ("90", "01:30"), ("180", "03:00"), ("3600", "60:00")];
    let kept = ["0", "3601", "-5", "abc", "", "1.5", "99999999999"].map(|entry| (entry, "00:42"));
    for (entry, face) in taken.into_iter().chain(kept) {
        let mut timer = running("42");
        assert_eq!(timer.enter_duration(entry, 0), face != "00:42");
        assert_eq!(timer.face(0), face, "{entry}");
    }
}

#[test]
fn a_timer_that_is_off_stays_silent_and_out_of_the_title() {
    let mut timer = Timer::default();
    timer.enter_duration("1", 0);
    timer.restart(0);
    timer.stop();
    assert_eq!((timer.is_on(), timer.tick(9_000), timer.title(9_000)), (false, false, None));

    timer.switch(true, 0);
    timer.switch(false, 500);
    assert_eq!((timer.tick(9_000), timer.title(9_000)), (false, None));
}

#[test]
fn a_draw_or_a_new_duration_restarts_the_countdown() {
    let mut timer = running("90");
    assert_eq!([999, 1_000, 89_999].map(|now| timer.face(now)), ["01:30", "01:29", "00:01"]);
    timer.restart(30_000);
    assert_eq!(timer.title(31_000).as_deref(), Some("01:29"));
    timer.enter_duration("10", 40_000);
    timer.enter_duration("abc", 41_000);
    assert_eq!(timer.ends(), Some(50_000));
}

#[test]
fn the_alarm_sounds_once_at_zero_however_seldom_the_tab_wakes() {
    let mut timer = running("5");
    assert_eq!([4_999, 5_000, 6_000].map(|now| timer.tick(now)), [false, true, false]);
    assert_eq!(timer.title(60_000).as_deref(), Some("00:00 Time is up"));
    timer.restart(60_000);
    assert!(timer.tick(600_000));
}

#[test]
fn the_countdown_waits_while_there_is_nothing_to_draw() {
    let mut timer = running("5");
    timer.stop();
    timer.enter_duration("6", 0);
    assert_eq!((timer.tick(60_000), timer.title(60_000)), (false, None));
    timer.restart(60_000);
    assert_eq!(timer.ends(), Some(66_000));
}

#[test]
fn keys_set_the_volume_in_either_case() {
    let after = |percent, keys: &[&str]| {
        keys.iter().fold(Volume::new(percent), |volume, key| volume.after_key(key).unwrap()).percent()
    };
    assert_eq!(Volume::default().percent(), 100);
    for key in ["+", "w", "W", "ArrowUp"] {
        assert_eq!([50, 100, 28].map(|percent| after(percent, &[key])), [51, 100, 29]);
    }
    for key in ["-", "s", "S", "ArrowDown"] {
        assert_eq!([50, 0].map(|percent| after(percent, &[key])), [49, 0]);
    }
    assert_eq!(["1", "7", "9"].map(|key| after(50, &[key])), [10, 70, 90]);
    for key in ["m", "M", "0"] {
        assert_eq!([after(40, &[key]), after(40, &[key, key]), after(0, &[key])], [0, 40, 100]);
    }
    assert_eq!(after(40, &["m", "s", "m"]), 40);
    for key in ["x", "X", "Escape", "a", "F1", ""] {
        assert_eq!(Volume::new(40).after_key(key), None);
    }
}

#[test]
fn ranges_are_read_as_people_write_them() {
    for text in ["1-3, 8-9", "1 – 3; 8 9", "3-1,8-", " 1..3, 8 to 9, ", "1,2,3,3,8,9"] {
        assert_eq!(ranges::read(text, 9), Ok([1, 2, 3, 8, 9].into()), "{text}");
    }
    assert_eq!(ranges::read(" ", 9), Err(RangeError::Empty));
    assert_eq!(ranges::read("1, x-3", 9), Err(RangeError::Unreadable("x-3".into())));
    assert_eq!(ranges::read("0", 9), Err(RangeError::NoSuchChapter { number: 0, last: 9 }));
    assert_eq!(ranges::read("1-4000000000", 9), Err(RangeError::NoSuchChapter { number: 4_000_000_000, last: 9 }));
}

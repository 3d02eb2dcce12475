//! Handles runs that end while the player is not on the play screen. Their scores count like any other.

use oracle_quiz::catalog::Series;

use super::{Slot, scores::enter_on_board, stored::device};
use crate::browser;

/// Ends the runs whose clock has run out. A page that offers runs to continue calls this first.
pub fn end_timed_out_runs() {
    device().end_timed_out_runs(browser::now()).iter().for_each(enter_on_board);
}

/// Frees a slot for a new run.
pub fn end_run(series: &Series, slot: Slot) {
    device().drop_unbegun(series, slot);
    device().end_run(&series.id, slot, browser::now()).iter().for_each(enter_on_board);
}

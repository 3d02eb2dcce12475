//! What the server tells a host who starts it in a terminal, after its address.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::Arc,
};

use oracle_app::urls;
use oracle_library::{Census, Library};
use oracle_room_server::Rooms;
use oracle_rooms::Reach;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::terminal::{self, count, printable_lines};

/// Returns at once, so that a slow books folder doesn't hold up the site. Programs get the address alone.
pub fn print(library: Arc<Library>, books: PathBuf, rooms: Arc<Rooms>) {
    if io::stdout().is_terminal() {
        tokio::task::spawn_blocking(move || {
            let found = printable_lines(&found(&library.census(), &books));
            terminal::print(&format!("\n{found}\n{}\n", for_other_devices(rooms.reach(), &urls::home()))).ok();
        });
    }
}

fn found(census: &Census, folder: &Path) -> String {
    let folder = folder.display();
    let summary = match census.books {
        0 if !census.notices.is_empty() => "Fireside Tales can be played meanwhile.".to_owned(),
        0 => format!(
            "There are no books in “{folder}” yet, so the site offers Fireside Tales.\n\
             Next: put a folder of EPUB, Kindle or FB2 files there. They appear without a restart."
        ),
        books => format!("Found {} in {} series in “{folder}”.", count(books, "book"), census.series),
    };
    census.notices.iter().map(|notice| format!("{notice}\n")).chain([summary]).collect()
}

fn for_other_devices(reach: Reach, home: &str) -> String {
    match reach {
        Reach::At(origin) => {
            let address = origin + home;
            format!("On other devices, open {address}\n{}", qr_code(&address).unwrap_or_default())
        }
        Reach::OnlyThisMachine { port } => {
            format!("Only this computer can open it. To let other devices in, add --addr 0.0.0.0:{port}\n")
        }
        _ => "On other devices, open it at this computer's address on their network.\n".into(),
    }
}

/// A character holds two modules, one above the other, which makes them about square.
fn qr_code(text: &str) -> Option<String> {
    const MARGIN: i32 = 4;
    // Whatever the terminal's own colours: not every camera reads light on dark.
    const BLACK_ON_WHITE: &str = "\x1b[30;107m";
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = || -MARGIN..code.size() + MARGIN;
    let block = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let line = |y| format!("{BLACK_ON_WHITE}{}\x1b[0m\n", side().map(|x| block(x, y)).collect::<String>());
    Some(side().step_by(2).map(line).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_devices_get_the_address_with_its_base_path_and_a_code_of_it() {
        let address = "http://192.168.1.5:3000/oracle/";
        let text = for_other_devices(Reach::At("http://192.168.1.5:3000".into()), "/oracle/");
        let (words, drawing) = text.split_once('\n').unwrap();
        assert_eq!(words, format!("On other devices, open {address}"));

        let blocks = |line: &str| line.chars().filter(|block| " █▀▄".contains(*block)).collect();
        let rows: Vec<Vec<char>> = drawing.lines().map(blocks).collect();
        let code = QrCode::encode_text(address, QrCodeEcc::Low).unwrap();
        let side = code.size() as usize + 8;
        for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
            let is_dark = ["█▀", "█▄"][y % 2].contains(rows[y / 2][x]);
            assert_eq!(is_dark, code.get_module(x as i32 - 4, y as i32 - 4), "{x}, {y}");
        }
    }
}

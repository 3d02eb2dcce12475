//! A room on disk, in lines of JSON: first the whole room, and then each event since, with its time.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use oracle_quiz::engine::WallTime;
use oracle_rooms::{Event, MAX_AGE_HOURS, Room};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use tempfile::NamedTempFile;

const VERSION: u32 = 1;
const EXTENSION: &str = "jsonl";
/// Once the events outweigh both this and the first line, the file is written afresh.
const LEAST_EVENT_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Head<R> {
    version: u32,
    room: R,
}

pub struct Journal {
    path: PathBuf,
    file: File,
    head_length: u64,
    /// How much is known to be on disk.
    length: u64,
}

pub fn line(at: WallTime, event: &Event) -> io::Result<Vec<u8>> {
    json_line(&(at, event))
}

pub fn head(room: &Room) -> io::Result<Vec<u8>> {
    json_line(&Head { version: VERSION, room })
}

fn json_line(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}

impl Journal {
    pub fn create(folder: &Path, room: &Room) -> io::Result<Self> {
        if !folder.is_dir() {
            fs::create_dir_all(folder)?;
            sync_folder_of(folder)?;
        }
        let (path, head) = (folder.join(format!("{}.{EXTENSION}", room.code())), head(room)?);
        let file = write_whole(&path, &head)?;
        sync_folder_of(&path)?;
        Ok(Self { path, file, head_length: head.len() as u64, length: head.len() as u64 })
    }

    /// A file that can't be read is left for its host to look at, until any room in it would have been too old.
    pub fn open_all(folder: &Path) -> Vec<(Self, Room)> {
        let open = |path: PathBuf| match Self::open(path.clone()) {
            Ok(opened) => Some(opened),
            Err(error) => {
                tracing::warn!("{} is left out: {error}", path.display());
                let age = fs::metadata(&path).and_then(|file| file.modified()).ok()?.elapsed().ok()?;
                if age > Duration::from_hours(MAX_AGE_HOURS.into()) {
                    fs::remove_file(path).ok();
                }
                None
            }
        };
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_unfinished =
            |path: &Path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(".tmp"));
        let (unfinished, rest): (Vec<_>, Vec<_>) = paths.partition(|path| is_unfinished(path));
        for path in unfinished {
            fs::remove_file(path).ok();
        }
        rest.into_iter().filter(|path| path.extension().is_some_and(|end| end == EXTENSION)).filter_map(open).collect()
    }

    fn open(path: PathBuf) -> io::Result<(Self, Room)> {
        let file = File::options().read(true).write(true).open(&path)?;
        let mut journal = Self { length: file.metadata()?.len(), path, file, head_length: 0 };
        let room = journal.read()?;
        // What a killed process wrote may not have reached the disk yet.
        journal.file.sync_data()?;
        Ok((journal, room))
    }

    /// The room as it is on disk. A line that a crash cut short was never acknowledged, and is dropped.
    pub fn read(&mut self) -> io::Result<Room> {
        let mut bytes = Vec::new();
        self.file.rewind()?;
        (&self.file).take(self.length).read_to_end(&mut bytes)?;
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let head = lines.next().unwrap_or_default();
        // serde's own message could quote a secret.
        let damaged = |_| io::Error::other("its first line is damaged");
        if serde_json::from_slice::<Head<IgnoredAny>>(head).map_err(damaged)?.version != VERSION {
            return Err(io::Error::other("a newer version of Chapter Oracle wrote it"));
        }
        let mut room = serde_json::from_slice::<Head<Room>>(head).map_err(damaged)?.room;
        (self.head_length, self.length) = (head.len() as u64, head.len() as u64);
        for line in lines {
            self.length += line.len() as u64;
            if !serde_json::from_slice(line).is_ok_and(|(at, event)| room.apply(&event, at).is_ok()) {
                tracing::warn!("A damaged line of {} is passed over", self.path.display());
            }
        }
        Ok(room)
    }

    pub fn is_long(&self) -> bool {
        self.length - self.head_length > self.head_length.max(LEAST_EVENT_BYTES)
    }

    /// Returns once the `lines` are on disk. Given the [`head`] of the room after them, it starts afresh if it can.
    pub fn commit(&mut self, lines: &[u8], head: Option<&[u8]>) -> io::Result<()> {
        if let Some(head) = head
            && let Ok(file) = write_whole(&self.path, head)
        {
            (self.file, self.head_length, self.length) = (file, head.len() as u64, head.len() as u64);
            return sync_folder_of(&self.path);
        }
        if self.file.seek(SeekFrom::End(0))? != self.length {
            self.file.set_len(self.length)?;
            self.file.seek(SeekFrom::End(0))?;
        }
        self.file.write_all(lines)?;
        self.file.sync_data()?;
        self.length += lines.len() as u64;
        Ok(())
    }

    pub fn delete(self) -> io::Result<()> {
        drop(self.file);
        fs::remove_file(&self.path)?;
        sync_folder_of(&self.path)
    }

    /// Every write then fails, as on a full disk.
    #[cfg(test)]
    pub fn read_only(self) -> io::Result<Self> {
        Ok(Self { file: File::open(&self.path)?, ..self })
    }
}

/// All or nothing. Only the server's user can read the file, which holds the seats' secrets.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<File> {
    let mut file = NamedTempFile::new_in(folder_of(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    Ok(file.persist(path)?)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}

//! The real server, on a free port of loopback.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, fs, io, thread};

use crate::Result;

pub struct Server {
    process: Child,
    pub address: String,
    client: ureq::Agent,
    /// How many files had been read, each time that the log said that the index was up to date.
    indexed: Receiver<u64>,
}

impl Server {
    /// Returns once the picker has been served.
    pub fn start(books: &Path, data: &Path) -> Result<Self> {
        let binary =
            env::var_os("CHAPTER_ORACLE_BIN").ok_or("CHAPTER_ORACLE_BIN is not set: run `cargo xtask bench`")?;
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
        let (log, log_writer) = io::pipe()?;
        let process = (Command::new(binary).args(["serve", "--addr", &address]))
            .args([Path::new("--books"), books, Path::new("--data"), data])
            .stdout(log_writer.try_clone()?)
            .stderr(log_writer)
            .spawn()?;
        let (tell, indexed) = mpsc::channel();
        thread::spawn(move || {
            let read = |line: String| line.split_once("Files read since the start: ")?.1.trim().parse().ok();
            BufReader::new(log)
                .lines()
                .map_while(io::Result::ok)
                .filter_map(read)
                .try_for_each(|count| tell.send(count))
        });
        let client = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let mut server = Self { process, address, client, indexed };
        while let Err(error) = server.get("/") {
            if server.process.try_wait()?.is_some() || matches!(error.downcast_ref(), Some(ureq::Error::StatusCode(_)))
            {
                return Err(error);
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(server)
    }

    pub fn get(&self, path: &str) -> Result<Vec<u8>> {
        Ok(self.client.get(format!("http://{}{path}", self.address)).call()?.body_mut().read_to_vec()?)
    }

    pub fn post(&self, path: &str, json: &str) -> Result<Vec<u8>> {
        let request = self.client.post(format!("http://{}{path}", self.address)).content_type("application/json");
        Ok(request.send(json)?.body_mut().read_to_vec()?)
    }

    /// Of all its threads, those that have ended too, in user and kernel mode. Linux counts it in hundredths of a second.
    pub fn cpu_time(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let (_, fields) = stat.rsplit_once(')').ok_or("no name in /proc")?;
        let mut ticks = 0;
        for field in fields.split_whitespace().skip(11).take(2) {
            ticks += field.parse::<u64>()?;
        }
        Ok(Duration::from_millis(ticks * 10))
    }

    /// Returns how many files the server read.
    pub fn wait_for_index(&self) -> Result<u64> {
        Ok(self.indexed.recv_timeout(Duration::from_secs(1800))?)
    }

    pub fn memory_mb(&self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1));
        Ok(kibibytes.ok_or("no such field in /proc")?.parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

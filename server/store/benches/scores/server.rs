//! The real server on loopback, and a client that costs as little as possible, since the two share the machine.

use std::{
    env,
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use crate::Result;

pub struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    /// Without rate limits, since all requests come from one address.
    pub fn start(books: &Path, data: &Path) -> Result<Self> {
        let binary = env::var_os("CHAPTER_ORACLE_BIN").ok_or("set CHAPTER_ORACLE_BIN, or run `cargo xtask bench`")?;
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let process = Command::new(binary)
            .args(["serve", "--unchecked-rate", "0", "--checked-rate", "0", "--addr", &address.to_string()])
            .args([Path::new("--books"), books, Path::new("--data"), data])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let mut server = Self { process, address };
        while server.connect().is_err() {
            if let Some(status) = server.process.try_wait()? {
                return Err(format!("the server ended with {status}").into());
            }
            thread::sleep(Duration::from_millis(20));
        }
        Ok(server)
    }

    pub fn connect(&self) -> Result<Client> {
        let stream = TcpStream::connect(self.address)?;
        stream.set_nodelay(true)?;
        Ok(Client { stream: BufReader::with_capacity(1 << 16, stream), body: Vec::new() })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub struct Client {
    stream: BufReader<TcpStream>,
    body: Vec<u8>,
}

impl Client {
    pub fn get(&mut self, path: &str) -> Result<&[u8]> {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n"))
    }

    pub fn post(&mut self, path: &str, json: &str) -> Result<&[u8]> {
        let headers = format!("Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {}", json.len());
        self.send(&format!("POST {path} HTTP/1.1\r\n{headers}\r\n\r\n{json}"))
    }

    /// The body of the reply, which must be a 200.
    fn send(&mut self, request: &str) -> Result<&[u8]> {
        self.stream.get_mut().write_all(request.as_bytes())?;
        let mut head = String::new();
        while self.stream.read_line(&mut head)? > "\r\n".len() {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        self.body.resize(length.ok_or_else(|| format!("a reply without a length: {head}"))?.parse()?, 0);
        self.stream.read_exact(&mut self.body)?;
        if !head.starts_with("HTTP/1.1 200") {
            return Err(format!("{head}{}", String::from_utf8_lossy(&self.body)).into());
        }
        Ok(&self.body)
    }
}

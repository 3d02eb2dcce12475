//! A client that costs as little as possible, since the benchmark has thousands beside the server.

use std::{error::Error, net::SocketAddr};

use oracle_rooms::{Code, Command, Join, Make, Pass, Refusal, Secret, Settings, View, paths};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub struct Client {
    pub address: SocketAddr,
    /// Lines to add to each request.
    pub headers: String,
    idle: Option<BufReader<TcpStream>>,
}

pub struct Events {
    stream: BufReader<TcpStream>,
    /// The reply's status line and headers.
    pub head: String,
    /// The last event, whole.
    pub last: Vec<u8>,
    pub bytes: usize,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, headers: String::new(), idle: None }
    }

    /// `line` is like `GET /`. As a browser does, it takes a new connection if the server has closed the idle one.
    async fn start(&mut self, line: &str, body: &[u8]) -> Result<(String, BufReader<TcpStream>)> {
        let headers = format!("{}Content-Type: application/json\r\nContent-Length: {}", self.headers, body.len());
        let request = [format!("{line} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n").as_bytes(), body].concat();
        if let Some(idle) = self.idle.take()
            && let Ok(started) = exchange(idle, &request).await
        {
            return Ok(started);
        }
        exchange(BufReader::new(TcpStream::connect(self.address).await?), &request).await
    }

    /// The reply's head and body.
    pub async fn send(&mut self, line: &str, body: &[u8]) -> Result<(String, Vec<u8>)> {
        let (head, mut stream) = self.start(line, body).await?;
        let mut body =
            vec![0; head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap_or("0").parse()?];
        stream.read_exact(&mut body).await?;
        self.idle = Some(stream);
        Ok((head, body))
    }

    /// The error is a [`Refusal`] if the server sent one.
    pub async fn call<T: DeserializeOwned>(&mut self, line: &str, body: &impl Serialize) -> Result<T> {
        match self.send(line, &serde_json::to_vec(body)?).await? {
            (head, body) if head.starts_with("HTTP/1.1 200") => Ok(serde_json::from_slice(&body)?),
            (head, body) => Err(serde_json::from_slice::<Refusal>(&body).map_or_else(|_| head.into(), Into::into)),
        }
    }

    pub async fn make(&mut self, settings: Settings) -> Result<Pass> {
        self.call(&format!("POST {}", paths::MAKE), &Make::new("tales".into(), settings)).await
    }

    /// As "Player `number`".
    pub async fn join(&mut self, code: &Code, number: u32) -> Result<Pass> {
        let join = Join::new(Secret::from_random(u128::from(number).to_be_bytes()), format!("Player {number}"));
        self.call(&format!("POST {}", paths::join(code)), &join).await
    }

    pub async fn command(&mut self, pass: &Pass, command: Command) -> Result<()> {
        self.call(&format!("POST {}", paths::command(&pass.code)), &pass.request(command)).await
    }

    pub async fn listen(&mut self, path: &str) -> Result<Events> {
        let (head, stream) = self.start(&format!("GET {path}"), &[]).await?;
        let events = Events { stream, head, last: Vec::new(), bytes: 0 };
        if events.head.contains("text/event-stream") { Ok(events) } else { Err(events.head.into()) }
    }
}

async fn exchange(mut stream: BufReader<TcpStream>, request: &[u8]) -> Result<(String, BufReader<TcpStream>)> {
    stream.write_all(request).await?;
    let mut head = String::new();
    while stream.read_line(&mut head).await? > "\r\n".len() {}
    if head.is_empty() { Err("the connection closed".into()) } else { Ok((head, stream)) }
}

impl Events {
    /// Reads the next event that is no beat.
    pub async fn next(&mut self) -> Result<()> {
        let mut event = Vec::new();
        while !event.ends_with(b"\n\n") {
            let (mut line, start) = (String::new(), event.len());
            self.stream.read_line(&mut line).await?;
            let size =
                usize::from_str_radix(line.trim(), 16).ok().filter(|&size| size > 0).ok_or("the stream ended")?;
            event.reserve(size + 2);
            while event.len() < start + size + 2 {
                let missing = start + size + 2 - event.len();
                if (&mut self.stream).take(missing as u64).read_buf(&mut event).await? == 0 {
                    return Err("the stream was cut".into());
                }
            }
            event.truncate(if event.starts_with(b"event: beat") { 0 } else { start + size });
        }
        self.bytes += event.len();
        self.last = event;
        Ok(())
    }

    pub fn view(&self) -> Result<View> {
        match self.last.strip_prefix(b"event: view\ndata: ") {
            Some(view) => Ok(serde_json::from_slice(view)?),
            None => {
                let why = self.last.strip_prefix(b"event: gone\ndata: ").ok_or("an unknown event")?;
                Err(serde_json::from_slice::<Refusal>(why)?.into())
            }
        }
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&View) -> bool) -> Result<View> {
        loop {
            self.next().await?;
            let view = self.view()?;
            if is_wanted(&view) {
                return Ok(view);
            }
        }
    }
}

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const BINARY = resolve(
  process.env.CHAPTER_ORACLE_BIN ?? join(import.meta.dirname, "../../target/debug/chapter-oracle"),
);

/** The real server, on a free port, in a folder of its own that starts with no books. */
export class Site {
  readonly folder = mkdtempSync(join(tmpdir(), "chapter-oracle-"));
  readonly books = join(this.folder, "books");
  readonly data = join(this.folder, "data");
  /** The home page's address, with its base path and a slash at the end. */
  home = "";
  log = "";
  private server?: ChildProcess;

  constructor() {
    mkdirSync(this.books);
  }

  get pid(): number | undefined {
    return this.server?.pid;
  }

  /** The address of a path such as `/info`. */
  url(path = "/"): string {
    return this.home + path.slice(1);
  }

  /** Puts a file under `books/`. */
  add(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.books, path)), { recursive: true });
    writeFileSync(join(this.books, path), content);
  }

  /** Starts the server, or starts it again on the same port. */
  async start(args: string[] = [], env: Record<string, string> = {}): Promise<void> {
    await this.stop();
    const address = this.home ? new URL(this.home).host : "127.0.0.1:0";
    const server = spawn(BINARY, ["serve", "--addr", address, ...args], {
      cwd: this.folder,
      env: { ...process.env, ...env },
    });
    this.server = server;
    server.stderr.on("data", (chunk: Buffer) => (this.log += chunk.toString()));
    this.home = await new Promise((started, failed) => {
      let printed = "";
      server.stdout.on("data", (chunk: Buffer) => {
        printed += chunk.toString();
        const home = /(http:\/\/\S+)\s/.exec(printed)?.[1];
        if (home) started(home);
      });
      server.on("error", failed);
      server.on("close", () => failed(new Error(`The server stopped: ${this.log}`)));
    });
  }

  /** Stops the server at once, as a crash would. */
  async stop(): Promise<void> {
    const server = this.server;
    this.server = undefined;
    if (server?.exitCode === null && server.kill("SIGKILL")) await once(server, "close");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

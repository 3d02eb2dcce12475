import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import type { Site } from "./site";

const HOSTING = readFileSync(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");

function fromDocs(pattern: RegExp): string {
  const found = pattern.exec(HOSTING)?.[1];
  if (!found) throw new Error(`docs/hosting.md has nothing like ${String(pattern)}`);
  return found;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function listens(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

export interface Proxy {
  /** The address of a path such as `/info`, as a visitor sees it: on plain HTTP, and not on localhost. */
  url(path: string): string;
  stop(): Promise<void>;
}

/** Restarts the site behind a real nginx, with the flags and the configuration that docs/hosting.md gives. */
export async function behindNginx(site: Site, env: Record<string, string> = {}): Promise<Proxy> {
  const flags = fromDocs(/^chapter-oracle serve (--base-path .*)$/m).replace("books.example.org", PLAIN_HTTP_HOST);
  await site.start(flags.split(" "), env);
  const home = new URL(site.home);
  const location = fromDocs(/```nginx\n(.*?)```/s).replace("127.0.0.1:3000", home.host);
  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(site.folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${temporary.join(" ")} server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  const nginx = spawn("nginx", ["-p", site.folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: [process.env.PATH, "/usr/sbin", "/usr/local/sbin"].join(delimiter) },
    stdio: "inherit",
  });
  await once(nginx, "spawn");
  await expect.poll(() => listens(port)).toBe(true);
  return {
    url: (path) => `http://${PLAIN_HTTP_HOST}:${port}${home.pathname}${path.slice(1)}`,
    stop: async () => {
      if (nginx.kill()) await once(nginx, "close");
    },
  };
}

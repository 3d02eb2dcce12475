import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Site } from "../support/site";

/** The key in `sessionStorage` under which a page's errors gather, one a line. */
export const ERRORS = "test.errors";

const LISTENER = `{
  const note = (what) => sessionStorage.setItem("${ERRORS}", (sessionStorage.getItem("${ERRORS}") ?? "") + what + "\\n");
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective + " " + event.blockedURI));
  console.error = (...parts) => note(parts.join(" "));
}
`;

/** WebKit's driver gives no console, so this stands before the site and puts a listener at the top of `boot.js`. */
export class ErrorTap {
  private port = 0;
  private readonly server = createServer((asked, reply) => {
    this.pass(asked, reply).catch(() => reply.destroy());
  });

  constructor(private readonly site: Site) {}

  async start(): Promise<void> {
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = (this.server.address() as AddressInfo).port;
  }

  /** Connections are refused from now on, as by a server that has stopped. */
  async stop(): Promise<void> {
    if (!this.server.listening) return;
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }

  url(path: string): string {
    return `http://127.0.0.1:${this.port}${path}`;
  }

  private async pass(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const { method, url: path = "" } = asked;
    const isBoot = path.endsWith("/boot.js");
    const headers = isBoot ? { ...asked.headers, "accept-encoding": "" } : asked.headers;
    const onward = asked.pipe(request(this.site.home, { method, path, headers, agent: false }));
    const [answer] = (await once(onward, "response")) as [IncomingMessage];
    // A room's events never end by themselves.
    reply.on("close", () => answer.destroy());
    if (isBoot) delete answer.headers["content-length"];
    reply.writeHead(answer.statusCode ?? 502, answer.headers);
    if (isBoot) reply.end(LISTENER + (await buffer(answer)).toString());
    else answer.pipe(reply);
  }
}

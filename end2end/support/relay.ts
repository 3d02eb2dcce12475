import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Site } from "./site";

export interface Sent {
  method: string;
  url: string;
  headers: string;
  body: string;
}

/** Stands between the browser and a site. Unlike `page.route`, it sees what workers and service workers send too. */
export class Relay {
  readonly sent: Sent[] = [];
  /** Requests for these get no answer, as when a home server is out of reach. */
  silent?: RegExp;
  /** Requests for these get a 502, as all do while the site is stopped. */
  failing?: RegExp;
  private versions?: { real: string; shown: string };
  private readonly server = createServer((asked, reply) => {
    this.pass(asked, reply).catch(() => reply.writeHead(502).end());
  });

  constructor(private readonly site: Site) {}

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }

  url(path = "/"): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${path}`;
  }

  /** From now on the site looks like another build: its assets have the version `shown`, and the old ones are gone. */
  upgrade(real: string, shown: string): void {
    this.versions = { real, shown };
  }

  private async pass(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const { method = "", url = "", headers } = asked;
    const body = await buffer(asked);
    this.sent.push({ method, url, headers: JSON.stringify(headers), body: body.toString() });
    const { versions } = this;
    if (this.silent?.test(url)) return;
    if (this.failing?.test(url)) return void reply.writeHead(502).end();
    if (versions && url.includes(versions.real)) return void reply.writeHead(404).end();

    const path = versions ? url.replace(versions.shown, versions.real) : url;
    const onward = request(this.site.home, { method, path, agent: false, headers: { ...headers, "accept-encoding": "" } });
    const [answer] = (await once(onward.end(body), "response")) as [IncomingMessage];
    const bytes = await buffer(answer);
    const isText = answer.headers["content-type"]?.startsWith("text/");
    reply.writeHead(answer.statusCode ?? 502, answer.headers);
    reply.end(versions && isText ? bytes.toString().replaceAll(versions.real, versions.shown) : bytes);
  }
}

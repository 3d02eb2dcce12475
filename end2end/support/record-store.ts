import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** What Learning Locker's validator finds wrong with an xAPI statement. */
export const { default: faultsOf } = createRequire(import.meta.url)("@learninglocker/xapi-validation") as {
  default: (statement: unknown) => unknown[];
};

export interface Statement {
  id: string;
  actor: { name: string; account: { homePage: string; name: string } };
  object: { id: string };
  result: Record<string, unknown>;
}

export interface Delivery {
  path?: string;
  headers: IncomingHttpHeaders;
  statement: Statement;
  status: number;
}

/** A learning record store on loopback. */
export class RecordStore {
  /** What it answers from now on. */
  status = 200;
  readonly deliveries: Delivery[] = [];
  private readonly server = createServer((request, response) => {
    void text(request).then((body) => {
      const { status } = this;
      this.deliveries.push({ path: request.url, headers: request.headers, statement: JSON.parse(body) as Statement, status });
      response.writeHead(status).end();
    });
  });

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/xapi`;
  }

  get taken(): Statement[] {
    return this.deliveries.filter(({ status }) => status === 200).map(({ statement }) => statement);
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}

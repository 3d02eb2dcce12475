import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const BYTES_A_MILLISECOND = 10_000_000 / 8 / 1000;
const ROUND_TRIP = 40;
const PACKET = 1460;

/** What waits to go down one connection. `null` is its end. */
interface Queue {
  client: Socket;
  chunks: (Buffer | null)[];
}

/**
 * A proxy on loopback that behaves as a phone's link: 10 Mbit/s shared fairly by all connections, a round trip of 40 ms,
 * and one more round trip to connect. Unlike Chromium's throttling, it holds for workers too.
 */
export class PhoneLink {
  home = "";
  /** When each book was asked for, in milliseconds since 1970. */
  readonly bookRequests: number[] = [];
  /** All that the server has sent, headers included, but for the app's own files. */
  bytesBesideApp = 0;
  private readonly server = createServer({ noDelay: true }, (client) => this.accept(client));
  private readonly clients = new Set<Socket>();
  private waiting: Queue[] = [];
  /** The time up to which the link's capacity is spent. */
  private spentUntil = 0;
  private timer?: NodeJS.Timeout;

  private constructor(private readonly target: URL) {}

  static async to(address: string): Promise<PhoneLink> {
    const link = new PhoneLink(new URL(address));
    await once(link.server.listen(0, "127.0.0.1"), "listening");
    link.home = `http://127.0.0.1:${(link.server.address() as AddressInfo).port}/`;
    return link;
  }

  close(): void {
    this.server.close();
    for (const client of this.clients) client.destroy();
  }

  private accept(client: Socket): void {
    const origin = connect({ host: this.target.hostname, port: Number(this.target.port), noDelay: true });
    const queue: Queue = { client, chunks: [] };
    const connectedAt = performance.now() + ROUND_TRIP;
    let sent = Promise.resolve();
    let isForApp = false;
    this.clients.add(client);
    client.on("data", (chunk) => {
      if (chunk.toString("latin1", 0, 11) === "GET /books/") this.bookRequests.push(Date.now());
      if (/^(GET|POST) \//.test(chunk.toString("latin1", 0, 6))) isForApp = chunk.toString("latin1", 0, 12) === "GET /assets/";
      const delay = Math.max(0, connectedAt - performance.now()) + ROUND_TRIP / 2;
      const arrived = new Promise((resolve) => setTimeout(resolve, delay));
      sent = Promise.all([sent, arrived]).then(() => void origin.write(chunk));
    });
    client.on("close", () => {
      this.clients.delete(client);
      this.waiting = this.waiting.filter((other) => other !== queue);
      origin.destroy();
    });
    origin.on("data", (chunk) => {
      if (!isForApp) this.bytesBesideApp += chunk.length;
      this.enqueue(queue, chunk);
    });
    origin.on("close", () => this.enqueue(queue, null));
    // A connection that breaks also closes, which is handled above.
    for (const socket of [client, origin]) socket.on("error", () => {});
  }

  private enqueue(queue: Queue, chunk: Buffer | null): void {
    if (queue.client.destroyed) return;
    if (queue.chunks.push(chunk) === 1) this.waiting.push(queue);
    if (this.timer) return;
    this.spentUntil = Math.max(this.spentUntil, performance.now());
    this.timer = setTimeout(() => this.transmit(), 1);
  }

  /** Sends as many packets as the time since the last call has paid for, from each connection in turn. */
  private transmit(): void {
    const packets: [Socket, Buffer | null][] = [];
    for (let queue; this.spentUntil <= performance.now() && (queue = this.waiting.shift()); ) {
      const chunk = queue.chunks.shift() ?? null;
      if (chunk && chunk.length > PACKET) queue.chunks.unshift(chunk.subarray(PACKET));
      const packet = chunk && chunk.subarray(0, PACKET);
      packets.push([queue.client, packet]);
      this.spentUntil += (packet?.length ?? 0) / BYTES_A_MILLISECOND;
      if (queue.chunks.length) this.waiting.push(queue);
    }
    setTimeout(() => {
      for (const [client, packet] of packets) {
        if (packet) client.write(packet);
        else client.end();
      }
    }, ROUND_TRIP / 2);
    this.timer = this.waiting.length ? setTimeout(() => this.transmit(), 2) : undefined;
  }
}

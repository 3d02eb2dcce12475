// Starts Firefox and WebKit, each behind its WebDriver. Playwright can drive only its own builds of them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { freePort } from "../support/proxy";

export type EngineName = "firefox" | "webkit";

const FIREFOX = {
  browserName: "firefox",
  "moz:firefoxOptions": {
    binary: process.env.FIREFOX,
    args: ["-headless"],
    // It has no business beyond the test's own server, and starts sooner without.
    prefs: { "network.dns.disabled": true, "network.proxy.type": 0, "dom.ipc.processPrelaunch.enabled": false },
  },
};

const WEBKIT = { browserName: "MiniBrowser" };

/** The toolbar would keep the window wider than a phone. */
const SMALL_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }";

/** One engine's driver, with a home folder of its own. */
export class Engine {
  private readonly home = mkdtempSync(join(tmpdir(), "chapter-oracle-engine-"));
  private readonly programs: ChildProcess[] = [];
  private address = "";
  private log = "";

  constructor(readonly name: EngineName) {}

  async start(): Promise<void> {
    const port = await freePort();
    if (this.name === "firefox") {
      this.run(process.env.GECKODRIVER ?? "geckodriver", [`--port=${port}`, "--websocket-port=0"]);
    } else {
      mkdirSync(join(this.home, "gtk-4.0"));
      writeFileSync(join(this.home, "gtk-4.0/gtk.css"), SMALL_TOOLBAR);
      mkdirSync(join(this.home, "gtk-3.0"));
      writeFileSync(join(this.home, "gtk-3.0/gtk.css"), SMALL_TOOLBAR);
      const screen = this.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]);
      const [display] = (await once(screen.stdout!, "data")) as [Buffer];
      this.run("WebKitWebDriver", [`--port=${port}`], {
        DISPLAY: `:${display.toString().trim()}`,
        GDK_BACKEND: "x11",
        // There is no graphics card, and drawing as if there were is slow.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        GSK_RENDERER: "cairo",
      });
    }
    this.address = `http://127.0.0.1:${port}`;
    const status = () => fetch(`${this.address}/status`).then(({ status }) => status, () => this.log);
    await expect.poll(status, { message: `${this.name}'s driver starts` }).toBe(200);
  }

  /** A browser with nothing stored, in a window as narrow as it allows. */
  async open(): Promise<WebDriver> {
    const capabilities = this.name === "firefox" ? FIREFOX : WEBKIT;
    const browser = await new Builder().usingServer(this.address).withCapabilities(capabilities).build();
    await browser.manage().window().setRect({ width: 390, height: 860 });
    return browser;
  }

  async stop(): Promise<void> {
    for (const program of this.programs.reverse()) {
      if (program.exitCode === null && program.kill()) await once(program, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private run(name: string, args: string[], more: Record<string, string> = {}): ChildProcess {
    const folders = ["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"].map((key) => [key, this.home] as const);
    const program = spawn(name, args, { env: { ...process.env, ...Object.fromEntries(folders), ...more } });
    for (const output of [program.stdout, program.stderr]) output.on("data", (chunk: Buffer) => (this.log += chunk.toString()));
    this.programs.push(program);
    return program;
  }
}

import { execFile } from "node:child_process";
import { BINARY, type Site } from "./site";

/** Runs the binary in the site's folder, to its end. */
export function command(site: Site, args: string[], env = {}): Promise<{ status: unknown; output: string }> {
  const options = { cwd: site.folder, env: { ...process.env, ...env }, timeout: 90_000 };
  return new Promise((done) => {
    execFile(BINARY, args, options, (error, out, err) => done({ status: error ? error.code : 0, output: out + err }));
  });
}

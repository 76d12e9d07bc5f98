// The two hosts, each on a free port of this machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

const ROOT = path.resolve(import.meta.dirname, "../../..");
export const PROGRAM = process.env.CONNECT4 ?? path.join(ROOT, "target/debug/connect4");
export const SITE = path.join(ROOT, "target/site");

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It has a folder of its own. `kill` is `kill -9`, and `startAgain` takes the same port. */
export async function startServer(...flags) {
  const data = await mkdtemp(path.join(tmpdir(), "connect4-"));
  let child;
  async function start(port, folder = data) {
    const command = ["serve", "--port", port, "--data", folder, ...flags];
    child = spawn(PROGRAM, command, { stdio: ["ignore", "pipe", "ignore"] });
    return (await once(createInterface(child.stdout), "line"))[0];
  }
  const host = {
    url: await start(0),
    data,
    startAgain: (folder) => start(new URL(host.url).port, folder),
    signal: (name) => child.kill(name),
    async kill() {
      if (child.kill("SIGKILL")) {
        await once(child, "exit");
      }
    },
    async stop() {
      await host.kill();
      await rm(data, { recursive: true });
    },
  };
  return host;
}

// WebAssembly is left out, as some hosts leave it out.
const MEDIA_TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** A plain static host, with the site in a folder. `host.read` can be replaced. */
export async function startStaticHost() {
  const folder = "/some/folder/";
  const host = {
    read: (name) => readFile(path.join(SITE, name)),
    cacheControl: "max-age=600",
    sent: [],
    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(folder.length) || "index.html";
    try {
      const body = gzipSync(await host.read(pathname.startsWith(folder) ? name : "missing"));
      response.writeHead(200, {
        "content-type": MEDIA_TYPES[path.extname(name)] ?? "application/octet-stream",
        "content-encoding": "gzip",
        "cache-control": host.cacheControl,
      });
      host.sent.push({ name, bytes: body.length });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${folder}`;
  return host;
}

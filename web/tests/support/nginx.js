// A real nginx.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "./fixtures.js";
import { PROGRAM } from "./hosts.js";

const GUIDE = path.resolve(import.meta.dirname, "../../../docs/hosting.md");

/** Runs it with this `server` block, and returns what stops it. */
export async function runNginx(site) {
  const folder = await mkdtemp(path.join(tmpdir(), "connect4-nginx-"));
  const file = (name) => path.join(folder, name);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${file(kind)};`)
    .join("\n");
  const preamble = `daemon off; master_process off; pid ${file("pid")}; events {}`;
  await writeFile(file("nginx.conf"), `${preamble}\nhttp { access_log off; ${scratch}\n${site} }`);

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("nginx", ["-e", file("errors"), "-c", file("nginx.conf")], { env });
  await expect.poll(() => existsSync(file("pid"))).toBe(true);
  return async () => {
    if (child.kill()) {
      await once(child, "exit");
    }
    await rm(folder, { recursive: true, force: true });
  };
}

/** With TLS, as docs/hosting.md says. Its keys go in the folder of the `server` behind it. */
export async function startNginx(publicUrl, server) {
  const { port, pathname } = new URL(publicUrl);
  const file = (name) => path.join(server.data, name);
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1".split(" ");
  request.push("-addext", "subjectAltName=DNS:localhost");
  request.push("-addext", "basicConstraints=critical,CA:FALSE");
  request.push("-out", file("fullchain.pem"), "-keyout", file("privkey.pem"));
  execFileSync("openssl", request, { stdio: "ignore" });

  const site = (await readFile(GUIDE, "utf8"))
    .match(/```nginx\n(.*?)```/s)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/example.org", server.data)
    .replace("location /connect4/", `location ${pathname}`)
    .replace("http://127.0.0.1:8044/", server.url);
  return {
    /** Runs `connect4 join`, with or without trust in this nginx's certificate. */
    join(link, { trusts }) {
      const env = { HOME: server.data, ...(trusts && { SSL_CERT_FILE: file("fullchain.pem") }) };
      return spawnSync(PROGRAM, ["join", link], { env, input: "", encoding: "utf8" });
    },
    stop: await runNginx(site),
  };
}

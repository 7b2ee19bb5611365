import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";

export const NGINX = [...(process.env.PATH ?? "").split(path.delimiter), "/usr/sbin"]
  .map((folder) => path.join(folder, "nginx"))
  .find(existsSync);

export const NO_NGINX =
  "nginx is not installed, so its configuration is not tested. " +
  "Get it with `sudo apt-get install nginx` or `brew install nginx`.";

export interface Running {
  origin: string;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The lines that the build's own configuration tells an operator to write. */
function usage(directory: string): string {
  const lines = readFileSync(path.join(directory, "nginx.conf"), "utf8").match(/(?<=^# {3}).*/gm)!;
  return lines.join("\n").replace(/\/path\/to\/build(.*);/g, `"${path.resolve(directory)}$1";`);
}

/** Serves a build on loopback. */
export async function startNginx(directory: string): Promise<Running> {
  const [home, port] = [mkdtempSync(path.join(tmpdir(), "nginx-")), await freePort()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    path.join(home, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr warn;
    events {}
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 127.0.0.1:${port};
        ${usage(directory)}
      }
    }`,
  );
  const nginx = spawn(NGINX!, ["-p", home, "-c", "nginx.conf"]);
  const closed = once(nginx, "close");
  let complaints = "";
  nginx.stderr.on("data", (data) => (complaints += data));
  const stop = async () => {
    nginx.kill();
    await closed;
    rmSync(home, { recursive: true, force: true });
  };

  // It writes this file once it is listening.
  while (!existsSync(path.join(home, "nginx.pid"))) {
    await setTimeout(20);
    if (nginx.exitCode === null) continue;
    await stop();
    throw new Error(`nginx did not start:\n${complaints}`);
  }
  return { origin: `http://localhost:${port}`, stop };
}

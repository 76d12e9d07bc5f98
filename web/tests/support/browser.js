import { execFileSync } from "node:child_process";

/** The system's own Chromium, kept off the network. */
export const browserOptions = {
  executablePath: process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

// The system's own Firefox and WebKit. Playwright drives only its own builds of those.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { Builder, By, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { expect } from "./fixtures.js";
import { freePort } from "./hosts.js";

const onPath = (name) => String(execFileSync("which", [name])).trim();

/** These keep Firefox off the network. Its driver turns off the rest of its services. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "toolkit.telemetry.enabled": false,
};

async function startFirefox() {
  const options = new firefox.Options()
    .setBinary(process.env.FIREFOX ?? onPath("firefox-esr"))
    .addArguments("--headless");
  for (const [name, value] of Object.entries(FIREFOX_PREFERENCES)) {
    options.setPreference(name, value);
  }
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(onPath("geckodriver")))
    .build();
  return { driver, stop: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. It has no services. */
async function startWebKit() {
  const home = await mkdtemp(path.join(tmpdir(), "connect4-webkit-"));
  const port = await freePort();
  const command = ["--auto-servernum", "dbus-run-session", "WebKitWebDriver", `--port=${port}`];
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, NO_AT_BRIDGE: "1" };
  const child = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  async function stopProcesses() {
    process.kill(-child.pid);
    await once(child, "exit");
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  }
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {});
    await driver.getSession();
    return { driver, stop: () => driver.quit().finally(stopProcesses) };
  } catch (error) {
    await stopProcesses();
    throw error;
  }
}

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

/** The page in one of those, played by mouse. */
export class DrivenGame {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.get(url);
    await this.settle();
  }

  /** What `script` returns in the page. */
  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  expectValue(script, ...values) {
    return expect.poll(() => this.run(script, ...values));
  }

  expectText(selector) {
    return this.expectValue((it) => document.querySelector(it)?.textContent ?? "", selector);
  }

  settle() {
    return this.expectValue(() => document.getElementById("app")?.dataset.waiting).toBe("false");
  }

  async click(locator) {
    // Or it might be the second click of a double click.
    await new Promise((resolve) => setTimeout(resolve, 400));
    await expect(() => this.driver.findElement(locator).click()).toPass({ timeout: 20_000 });
    await this.settle();
  }

  async play(moves) {
    for (const column of moves) {
      await this.click(By.css(`[aria-label^="Column ${column}, row 3:"]`));
    }
  }

  /** Presses the dialog's button of that name or, with no dialog open, the page's. */
  async press(name) {
    const isInDialog = await this.run(() => document.querySelector("dialog").open);
    const scope = isInDialog ? "dialog" : "main";
    await this.click(
      By.xpath(`//${scope}//*[self::button or self::summary][(. | span)/text()="${name}"]`),
    );
  }
}

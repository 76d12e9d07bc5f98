import { defineConfig } from "@playwright/test";
import { browserOptions } from "./tests/support/browser.js";

// The phone is played by touch, and the desktop by keyboard.
const screens = {
  phone: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "dark" },
};

// A file runs on both hosts and both screens, unless a list here narrows that. A single test is
// narrowed by a tag in its title: "@served" keeps it off the static host.
const onlyOn = {
  served: [
    "behind-nginx.spec.js",
    "by-link.spec.js",
    "link-faults.spec.js",
    "link-seats.spec.js",
    "served.spec.js",
    "tournament.spec.js",
  ],
  static: ["by-message.spec.js", "static.spec.js", "static-hosts.spec.js"],
  phone: [
    "backup.spec.js",
    "behind-nginx.spec.js",
    "desk.spec.js",
    "link-faults.spec.js",
    "link-seats.spec.js",
    "static-hosts.spec.js",
    "taps.spec.js",
    "tournament.spec.js",
  ],
  desktop: [],
};

// These run once, and not on each host and screen.
const aboutOtherBrowsers = ["other-engines.spec.js", "oldest-browsers.spec.js"];

function project(hostKind, screen) {
  const others = Object.keys(onlyOn).filter((name) => name !== hostKind && name !== screen);
  return {
    name: `${hostKind}-${screen}`,
    testIgnore: [...aboutOtherBrowsers, ...others.flatMap((name) => onlyOn[name])],
    grepInvert: others.map((name) => new RegExp(`@${name}\\b`)),
    use: { hostKind, ...screens[screen] },
  };
}

export default defineConfig({
  testDir: "tests",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: browserOptions },
  projects: [
    project("served", "phone"),
    project("served", "desktop"),
    project("static", "phone"),
    project("static", "desktop"),
    { name: "other-browsers", testMatch: aboutOtherBrowsers },
  ],
});

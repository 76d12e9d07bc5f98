import { defineConfig } from "@playwright/test";
import { browserOptions } from "./tests/support/browser.js";

// The phone is played by touch, and the desktop by keyboard.
const screens = {
  phone: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "dark" },
};

// These run once, and not on each host and screen.
const aboutOtherBrowsers = ["other-engines.spec.js", "oldest-browsers.spec.js"];

export default defineConfig({
  testDir: "tests",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: browserOptions },
  projects: [
    ...["served", "static"].flatMap((hostKind) =>
      Object.entries(screens).map(([name, screen]) => ({
        name: `${hostKind}-${name}`,
        testIgnore: aboutOtherBrowsers,
        use: { hostKind, ...screen },
      })),
    ),
    { name: "other-browsers", testMatch: aboutOtherBrowsers },
  ],
});

import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

/** Not the root, to show that the site works from any path. */
const PATH = "/some/folder/";
const PORT = 4179;
const url = `http://127.0.0.1:${PORT}${PATH}`;

/** The system's Chromium if it has one, and else Playwright's own. */
function chromium(): string | undefined {
  const found = execSync("command -v chromium chromium-browser || true", { encoding: "utf8" });
  return process.env.CHROMIUM ?? (found.split("\n")[0] || undefined);
}

export default defineConfig({
  testDir: "tests",
  globalSetup: `${import.meta.dirname}/tests/support/build-cli.ts`,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: url,
    serviceWorkers: "block",
    launchOptions: { executablePath: chromium() },
  },
  webServer: {
    // Without the lock, so that the tests can run beside `npm start`.
    command: `vite preview --base ${PATH} --port ${PORT} --strictPort --bypass-lock`,
    cwd: import.meta.dirname,
    url,
  },
});

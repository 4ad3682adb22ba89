import { defineConfig } from "@playwright/test";

import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  workers: 1,
  timeout: 0,
  outputDir: "../test-results",
});

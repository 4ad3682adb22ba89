import { execFileSync } from "node:child_process";

import { ROOT } from "./cli";

export default function buildCli(): void {
  execFileSync("cargo", ["build", "--quiet", "--profile", "quick"], {
    cwd: ROOT,
    stdio: "inherit",
  });
}

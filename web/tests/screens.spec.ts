import { AxeBuilder } from "@axe-core/playwright";

import { SCREENS } from "./support/screens";
import { PHONE, expect, test } from "./support/site";

for (const [device, colorScheme] of [
  ["phone", "light"],
  ["desk", "dark"],
] as const) {
  test.describe(`on a ${device} in the ${colorScheme} theme`, () => {
    test.use({ ...(device === "phone" && PHONE), colorScheme, reducedMotion: "reduce" });
    test("no screen scrolls sideways, and axe finds nothing serious", async ({
      page,
      viewport,
    }) => {
      test.slow();
      for (const [name, show] of Object.entries(SCREENS)) {
        await show(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(
          viewport?.width,
        );
        const { violations } = await new AxeBuilder({ page }).analyze();
        const serious = violations.filter(
          ({ impact }) => impact === "serious" || impact === "critical",
        );
        const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        expect.soft(found, name).toEqual([]);
      }
    });
  });
}

import { execaSync } from "execa";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Project } from "../support/cli.js";

// Set PARITY_SCREENSHOTS to a folder to keep a picture of each page.

const REGIONS = ["north", "south", "", "<img src=x onerror=alert(1)>"];
const ORDERS = Array.from(
  { length: 2000 },
  (_, id) => `${id + 1},${REGIONS[id % 41 === 40 ? 3 : id % 3]},${(id % 7) + 1},${(((id * 37) % 900) + 100) / 8}`,
);

const CART = (recovers: string) => `export class Cart {
  items: Record<string, number> = {};
  #down = false;
  applyFault({ action }: { action: string }) { this.#down = action === "activate"; }
  add(item: string, count: number) {
    ${recovers}
    return this.items[item];
  }
}`;
const [GUARD, ADD] = [
  'if (this.#down) throw new Error("The store is down.");',
  "this.items[item] = (this.items[item] ?? 0) + count;",
];

const project = new Project({
  "orders.csv": `order_id,region,quantity,price\n${ORDERS.join("\n")}\n`,
  "old.ts": `export const invoices = (orders) => orders.map(({ order_id, region, quantity, price }) => (
    { order_id, region: region ?? "unknown", total: Number(quantity) * price + (quantity >= 5 ? 0 : 4.5) }));
    export const sum = (orders) => { let sum = 0; for (let round = 0; round < 400; round++) for (const { price } of orders) sum += price ?? 0; return sum; };
    ${CART(GUARD + ADD)}`,
  "new.ts": `export function invoices(orders) {
  return orders.map(({ order_id, region, quantity, price }) => {
    const shipping = quantity > 5 ? 0 : 4.5;
    return { order_id, region, total: Number(quantity) * price + shipping };
  });
}

export function sum(orders) {
  let sum = 0;
  if (orders.length < 0) {
    throw new Error("impossible");
  }
  for (let round = 0; round < 400; round++) for (const order of orders) sum += order.price ?? 0;
  return sum;
}
${CART(ADD + GUARD)}`,
  "parity.toml": `[[cases]]
name = "invoices"
fixture = "orders.csv"
reference.target = "./old.ts:invoices"
candidate.target = "./new.ts:invoices"
comparison = { row_order = "keyed", row_keys = ["order_id"] }
generation = { search = false, adversarial_examples = false }

[[cases]]
name = "cart"
reference.factory = "./old.ts:Cart"
candidate.factory = "./new.ts:Cart"
generation.search = false
system.sequence = [{ operation = "add", args = ["tea", 1] }, { fault = "store" }, { operation = "add", args = ["tea", 2] }]

[[cases]]
name = "sum"
fixture = "orders.csv"
reference.target = "./old.ts:sum"
candidate.target = "./new.ts:sum"
generation.max_examples = 20
performance.sizes = [1000, 4000]
`,
});

let browser: Browser;
beforeAll(async () => {
  const [check, mutate] = [
    await project.run(["check", "--html", "check.html"]),
    await project.run(["mutate", "--case", "sum", "--backend", "redefine", "--no-confirm", "--html", "mutate.html"]),
  ];
  expect([check.code, mutate.code], check.output + mutate.output).toEqual([1, 0]);
  const executablePath = execaSync("sh", ["-c", "command -v chromium"]).stdout;
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
}, 400_000);
afterAll(() => browser?.close());

async function open(file: string, colorScheme: "light" | "dark" = "light", width = 1180): Promise<Page> {
  const page = await browser.newPage({ colorScheme, viewport: { width, height: 900 } });
  const [url, requests] = [pathToFileURL(project.path(file)).href, [] as string[]];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  expect(requests).toEqual([url]);
  const folder = process.env.PARITY_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${file}-${colorScheme}-${width}.png`, fullPage: true });
  return page;
}

/** The lowest WCAG contrast ratio of any text on the page. It runs in the browser. */
function worstContrast(): number {
  const luminance = (color: string): number => {
    const [r, g, b] = color.match(/[\d.]+/g)!.map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r! + 0.7152 * g! + 0.0722 * b! + 0.05;
  };
  const behind = (element: Element): string => {
    const color = getComputedStyle(element).backgroundColor;
    return color === "rgba(0, 0, 0, 0)" ? behind(element.parentElement!) : color;
  };
  const texts = [...document.querySelectorAll("body *")].filter((each) =>
    [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE),
  );
  const ratios = texts.map((each) => luminance(getComputedStyle(each).color) / luminance(behind(each)));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

test("shows witnesses, spread, timelines, timing and unreached lines", async () => {
  const page = await open("check.html");
  const texts = (selector: string) => page.locator(selector).allInnerTexts();
  expect(await texts(".overview a")).toEqual(["✗ 2 differences", "✗ 1 difference", "✓ passed"]);
  expect((await texts(".spread tbody tr")).join()).toMatch(
    /region[^]*"unknown" → null[^]*total\s+14.3% \(286 rows\)[^]*\+4.5\s286 rows/,
  );
  expect(await texts(".witness mark")).toEqual(expect.arrayContaining(['"unknown"', "null"]));
  expect((await texts(".timeline .diverges")).join()).toMatch(/add\(.*The store is down/s);
  expect(await page.getByRole("img", { name: /^Time on/ }).count()).toBe(2);
  expect((await texts(".source .noted:visible")).join()).toMatch(/impossible.*Not reached/s);
  expect(await page.locator("img, script").count()).toBe(0);
});

test("shows surviving mutants on the source", async () => {
  const noted = await (await open("mutate.html")).locator(".noted").allInnerTexts();
  expect(noted.join()).toMatch(/orders.length < 0.*survived/s);
});

test.for(["light", "dark"] as const)("is readable in %s, and on a phone", async (scheme) => {
  const page = await open("check.html", scheme, scheme === "dark" ? 1180 : 400);
  expect(await page.evaluate(worstContrast)).toBeGreaterThanOrEqual(4.5);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(background === "rgb(255, 255, 255)").toBe(scheme === "light");
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test("works by keyboard alone", async () => {
  const page = await open("check.html");
  const focused = () => page.evaluate(() => `${document.activeElement!.tagName} ${document.activeElement!.id}`.trim());
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await focused()).toBe("SECTION case@invoices");
  await page.keyboard.press("Tab");
  expect(await focused()).toBe("SUMMARY");
  await page.keyboard.press("Enter");
  expect(await page.locator(".spread").isVisible()).toBe(false);
});

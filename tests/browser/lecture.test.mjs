// Steps through an exported lecture in a real browser. `.ci/run` runs this; CHROMIUM names another browser's program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "lecture-"));
const file = join(folder, "lecture.html");
const lecture = fileURLToPath(new URL("lecture.toml", import.meta.url));
const gridwave = process.env.GRIDWAVE ? [process.env.GRIDWAVE] : ["cargo", "run", "--quiet", "--"];
execFileSync(gridwave[0], [...gridwave.slice(1), "export", lecture, "6-poses", "road-map", "-o", file]);

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function open(device, hash = "") {
  const page = await (await browser.newContext(device)).newPage();
  const trouble = [];
  page.on("request", (request) => request.url().startsWith(pathToFileURL(file).href) || trouble.push(request.url()));
  page.on("pageerror", (error) => trouble.push(error));
  await page.goto(pathToFileURL(file).href + hash);
  return { page, trouble, headline: () => page.locator("h1:visible").innerText() };
}

test("keys, clicks and the slider step through scenes and layers, and text stays text", async () => {
  const { page, trouble, headline } = await open(DESKTOP);
  assert.equal(await headline(), "Definition </script><b>&amp;");
  await page.keyboard.press("ArrowRight");
  assert.equal(await headline(), "Start here.\nWhere can we go?");
  await page.mouse.click(900, 300);
  assert.match(await headline(), /^Layer 1/);
  await page.keyboard.press("]");
  assert.equal(await headline(), "Which cells are next?");
  await page.mouse.click(100, 300);
  assert.match(await headline(), /^Layer 2/);
  await page.getByRole("slider").fill("2");
  assert.match(page.url(), /#2$/);
  assert.deepEqual(trouble, []);
});

test("a link opens its step, but an answer stays hidden until it is asked for", async () => {
  const { page, headline } = await open(DESKTOP, "#6");
  await page.mouse.click(900, 300);
  assert.equal(await headline(), "Which cells are next?");
  await page.getByRole("button", { name: "Show the answer" }).click();
  assert.match(await headline(), /^Layer 4/);
  await page.evaluate(() => location.assign("#3"));
  await page.getByRole("heading", { name: /^Layer 1/ }).waitFor();
});

test("on a phone, taps and swipes step, and every step fits the width", async () => {
  const { page, trouble, headline } = await open(PHONE);
  await page.touchscreen.tap(300, 300);
  assert.match(await headline(), /^Start here/);
  const touch = await page.context().newCDPSession(page);
  for (const [type, x] of [["touchStart", 300], ["touchMove", 200], ["touchMove", 60], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 300 }] : [] });
  }
  await page.getByRole("heading", { name: /^Layer 1/ }).waitFor();
  while (await page.locator("#next").isEnabled()) {
    await page.keyboard.press("PageDown");
    assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= 360), await headline());
    assert.ok((await page.locator("figure svg:visible").boundingBox()).width > 320, await headline());
  }
  assert.deepEqual(trouble, []);
});

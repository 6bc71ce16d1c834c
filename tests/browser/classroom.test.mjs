import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, SINGLE_FILE, TABLET, Tab, click, drop, eventually, launch, serve, storedWorks } from "./browser.mjs";

const browser = await launch();
const host = await serve();
const folder = await mkdtemp(join(tmpdir(), "ugoki-"));
after(() => Promise.all([browser.close().then(host.close), rm(folder, { recursive: true })]));

async function type(tab, field, text) {
  await click(tab, field);
  await tab.settle();
  await tab.page.keyboard.insertText(text);
  await tab.settle();
}

async function download(tab, button) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), click(tab, button)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8"), file };
}

const shown = async (tab, pattern) => eventually(async () => (await tab.page.textContent("#controls")).match(pattern)[0]);

test("an assignment goes out as a link, and comes back as a code and as a file", async () => {
  const teacher = await Tab.open(browser, `${host.url}#teachers`, { viewport: { width: 1366, height: 650 } });
  await drop(teacher, "a.txt", await readFile(join(ROOT, "tests/samples/assignment-1.toml")));
  await click(teacher, "Hand out");
  const code = await shown(teacher, /UGOKI1-\d+-[A-Z2-7]+/);
  await click(teacher, "Close");

  const student = await Tab.open(browser, `${host.url}#${code}`, TABLET);
  await student.tap("4. Hit or miss? (not done)");
  await student.tap("They hit");
  await student.tap("Check");
  await student.centre("button", "4. Hit or miss? (not right yet)");
  await eventually(async () => assert.match((await storedWorks(student))[0].content, /Touching is a hit"/));
  await student.reload();
  await student.tap("Hand in…");
  await type(student, "Name", "生徒 A");
  const first = await shown(student, /UGOKI1-\d+-[A-Z2-7]+/);
  await student.tap("Close");
  await student.tap("They only touch");
  await student.tap("Check");
  await student.tap("Hand in…");
  const second = await download(student, "Save as a file");
  assert.match(second.name, /^生徒.A.*\.ugoki\.txt$/);
  await student.close(host.url);

  await drop(teacher, "form.csv", Buffer.from(`Time,Code\n9:00,${first}\n`));
  await teacher.centre("button", "生徒 A, 4: not right yet / Touching is a hit");
  await drop(teacher, second.name, Buffer.from(second.text));
  await eventually(async () => assert((await storedWorks(teacher)).some(({ content }) => content.includes('["0"],["1"]'))));
  await teacher.reload();
  await teacher.centre("button", "生徒 A, 4: right after a slip / Touching is a hit");
  assert.match((await download(teacher, "CSV")).text, /\n生徒 A,,,1,1,new,new,new,corrected,/);
  assert(!teacher.page.url().includes("UGOKI"));

  await click(teacher, "Settings");
  const exported = await download(teacher, "Export");
  assert(exported.text.includes("ugoki-assignment") && !exported.text.includes("生徒"));
  await teacher.close(host.url);
});

test("an assignment that is saved as one HTML file opens with no server", async () => {
  const teacher = await Tab.open(browser, `${SINGLE_FILE}#teachers`);
  await drop(teacher, "a.txt", await readFile(join(ROOT, "tests/samples/assignment-1.toml")));
  await click(teacher, "Hand out");
  const { file } = await download(teacher, "Save one HTML file");
  const path = join(folder, "assignment.html");
  await file.saveAs(path);
  await teacher.close("file:");

  const student = await Tab.open(browser, pathToFileURL(path).href);
  await click(student, "3. How far? (not done)");
  await student.says("#controls", /How far apart are the centres/);
  assert(!Object.values(await student.readouts()).includes("400"));
  await student.close("file:");
});

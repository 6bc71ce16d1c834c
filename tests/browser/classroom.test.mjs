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

/** The next label runs on from the code, so the code's own length says where it ends. */
async function shownCode(tab) {
  const [start, length, rest] = (await shown(tab, /UGOKI1-\d+-[A-Z2-7]+/)).split("-");
  return [start, length, rest.slice(0, Number(length))].join("-");
}

/** A student answers two questions by touch, reloads, and hands in. Gives the code, and the file's name and text. */
async function handIn(assignment, number, name, distance, option) {
  const student = await Tab.open(browser, `${host.url}#${assignment}`, TABLET);
  await student.tap("3. How far? (not done)");
  await type(student, "Your answer", distance);
  await student.tap("Check");
  await student.tap("4. Hit or miss? (not done)");
  await student.tap(option);
  await student.tap("Check");
  await eventually(async () => assert.match((await storedWorks(student))[0].content, /"item":4,"seed":\d+,"tries"/));
  await student.reload();
  await student.tap("Hand in…");
  await type(student, "Number", number);
  await type(student, "Name", name);
  const handed = { code: await shownCode(student), ...(await download(student, "Save as a file")) };
  await student.close(host.url);
  return handed;
}

test("an assignment goes out as a link, and comes back as a code and as a file", async () => {
  const teacher = await Tab.open(browser, `${host.url}#teachers`, { viewport: { width: 1366, height: 650 } });
  await drop(teacher, "a.txt", await readFile(join(ROOT, "tests/samples/assignment-1.toml")));
  await click(teacher, "Hand out");
  const code = await shownCode(teacher);
  await click(teacher, "Close");

  const [first, second, third] = [
    await handIn(code, "1", "生徒 A", "560", "They hit"),
    await handIn(code, "２", "<b>B</b>", "400", "They hit"),
    await handIn(code, "3番", "=C", "400", "They only touch"),
  ];
  assert.match(first.name, /生徒.A.*\.ugoki\.txt$/);
  assert.equal(first.text.trim(), first.code);

  await drop(teacher, "form.csv", Buffer.from(`Name,Code\nB,${second.code}\nC,${third.code}\nD,${third.code.slice(0, 99)}\n`));
  await teacher.centre("button", "2 <b>B</b>, 4: not right yet / Touching is a hit");
  await drop(teacher, first.name, Buffer.from(first.text));
  await eventually(async () => assert((await storedWorks(teacher)).some(({ content }) => content.includes("生徒 A"))));
  await teacher.reload();
  await teacher.says("#controls", /Touching is a hit: 2.*Added the sides: 1/s);
  await click(teacher, "Not read: 1");
  await teacher.says("#controls", /row 4 \(D\).*cut short/s);
  const rows = (await download(teacher, "CSV")).text.trim().split(/\r?\n/).slice(1);
  assert.deepEqual(rows.map((row) => row.split(",").slice(0, 9).join()), [
    ",1,生徒 A,0,6,not done,not done,not right yet,not right yet",
    ",2,<b>B</b>,1,6,not done,not done,right first time,not right yet",
    ",3,'=C,2,6,not done,not done,right first time,right first time",
  ]);
  assert(!teacher.page.url().includes("UGOKI"));

  await teacher.page.goto(host.url);
  await teacher.ready();
  await click(teacher, "My progress");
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

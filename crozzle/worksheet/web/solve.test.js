// Solves pages that the program has made, from file: addresses. Run it with scripts/test-web.sh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { CHROMIUM, WORK, PUZZLEBOX_SHOTS } = process.env;
const browser = await chromium.launch({ executablePath: CHROMIUM });
after(() => browser.close());

const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
let made = 0;

/** Makes a puzzle as a web page, a PDF and an ipuz file, which has the solution but takes no versions. */
function make(list, ...flags) {
  const name = join(WORK, `puzzle${++made}`);
  const source = list.includes("\n") ? `${name}.txt` : `../testdata/${list}.txt`;
  if (list.includes("\n")) writeFileSync(source, list);
  const save = (extension, ...more) => {
    const fixed = ["--steps", "1500", "--seed", "1", "--threads", "1", "--paper", "a4", "--language", "en"];
    const out = `${name}.${extension}`;
    execFileSync(join(WORK, "puzzlebox"), ["worksheet", source, "-o", out, ...fixed, ...flags, ...more], {
      stdio: "pipe",
    });
    return out;
  };
  const solution = flags.includes("--versions") ? [] : JSON.parse(readFileSync(save("ipuz"), "utf8")).solution;
  return { html: save("html"), pdf: () => save("pdf", "--no-key"), ...wordsOf(solution) };
}

/** Returns a solution's letters in reading order, and its words, across and then down, with their squares in that. */
function wordsOf(solution) {
  const letters = [];
  const grid = solution.map((row) => row.map((letter) => (letter === "#" ? undefined : letters.push(letter) - 1)));
  const words = [];
  for (const [down, right] of [[0, 1], [1, 0]]) {
    grid.forEach((row, r) => row.forEach((_, c) => {
      const at = (i) => grid[r + i * down]?.[c + i * right];
      const squares = [];
      while (at(-1) === undefined && at(squares.length) !== undefined) squares.push(at(squares.length));
      if (squares.length > 1) words.push({ squares, down: down === 1, text: squares.map((s) => letters[s]).join("") });
    }));
  }
  return { letters, words };
}

/** Opens a page, and fails the test if it has an error or makes a request. */
async function open(t, puzzle, options, prepare) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const url = pathToFileURL(puzzle.html).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

const square = (page, i) => page.locator("#grid input").nth(i);
const lettersOf = (page) => page.$$eval("#grid > div", (all) => all.map((box) => box.dataset.letter));
const squaresWith = (page, name) =>
  page.$$eval("#grid > div", (all, name) => all.flatMap((box, i) => (box.classList.contains(name) ? i : [])), name);
const cursorOf = async (page) => (await squaresWith(page, "cursor"))[0];
const statusOf = (page) => page.getByRole("status").textContent();
const textIn = async (page, word) => (await lettersOf(page)).filter((_, i) => word.squares.includes(i)).join("");
const shoot = (page, name) => PUZZLEBOX_SHOTS && page.screenshot({ path: join(PUZZLEBOX_SHOTS, `web-${name}.png`) });
const pdfText = (path) => execFileSync("pdftotext", [path, "-"], { encoding: "utf8" });

/** Returns what an Android keyboard does: every key has the code 229, and a word is composed letter by letter. */
async function onScreenKeyboard(page) {
  const session = await page.context().newCDPSession(page);
  const press = async (method, parameters) => {
    const key = { key: "Unidentified", windowsVirtualKeyCode: 229 };
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
    await session.send(method, parameters);
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
  };
  const compose = (text) =>
    press("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  return {
    compose,
    commit: (text) => press("Input.insertText", { text }),
    backspace: () => press("Runtime.evaluate", { expression: "document.execCommand('delete')" }),
    async spell(text) {
      for (let i = 1; i <= text.length; i++) await compose(text.slice(0, i));
    },
  };
}

const thirty = make("thirty", "--title", "Castles and knights");

test("it is solved by keyboard alone", async (t) => {
  const page = await open(t, thirty, desktop);
  for (const [i, word] of thirty.words.entries()) {
    assert.deepEqual(await squaresWith(page, "word"), word.squares);
    await page.keyboard.type(word.text.toLowerCase());
    if (i === 8) await shoot(page, "desktop");
    await page.keyboard.press("Tab");
  }
  assert.deepEqual(await lettersOf(page), thirty.letters);
  assert.match(await statusOf(page), /Well done/);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Check", "Tab leaves the grid");
  await shoot(page, "solved");
});

test("arrows, Backspace, Space and Shift+Tab do what solvers expect", async (t) => {
  const page = await open(t, thirty, desktop);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return cursorOf(page);
  };
  const [first, second] = thirty.words;
  await page.keyboard.type("ab1c");
  assert.equal(await textIn(page, first), "ABC");
  assert.equal(await press("Backspace", "Backspace"), first.squares[1]);
  assert.equal(await textIn(page, first), "A");
  assert.equal(await press("ArrowLeft", "Delete"), first.squares[0]);
  assert.equal(await textIn(page, first), "");
  assert.equal(await press("End"), first.squares.at(-1));
  assert.equal(await press("Enter", "ArrowRight"), second.squares[1]);
  assert.equal(await press("Shift+Tab"), first.squares[0]);

  const down = thirty.words.find((w) => w.down && first.squares.includes(w.squares[0]));
  await press(...Array(first.squares.indexOf(down.squares[0])).fill("ArrowRight"), "Space");
  assert.deepEqual(await squaresWith(page, "word"), down.squares);
  assert.equal(await press("Space", "ArrowDown"), down.squares[1]);
  assert.deepEqual(await squaresWith(page, "word"), down.squares);
});

test("the mouse chooses squares and clues, and Check marks only wrong words", async (t) => {
  const page = await open(t, thirty, desktop);
  const [right, wrong, unfinished] = thirty.words;
  for (const [word, text] of [[right, right.text], [wrong, "X".repeat(wrong.text.length)], [unfinished, "X"]]) {
    await page.locator(".clues button").nth(thirty.words.indexOf(word)).click();
    await page.keyboard.type(text);
  }
  await page.getByRole("button", { name: "Check" }).click();
  assert.equal(await statusOf(page), "Wrong words: 1. Right words: 1 of 30.");
  assert.deepEqual(await squaresWith(page, "wrong"), wrong.squares);
  await shoot(page, "checked");
  await square(page, wrong.squares[0]).click();
  await page.keyboard.type("q");
  assert.deepEqual(await squaresWith(page, "wrong"), []);

  const crossed = right.squares.find((s) => thirty.words.some((w) => w.down && w.squares.includes(s)));
  await square(page, crossed).click();
  const once = await squaresWith(page, "word");
  await square(page, crossed).click();
  assert.notDeepEqual(await squaresWith(page, "word"), once, "a second click turns the cursor");
});

test("progress survives a reload, until Start Again", async (t) => {
  const page = await open(t, thirty, desktop);
  await page.keyboard.type("abc");
  await page.reload();
  assert.equal(await textIn(page, thirty.words[0]), "ABC");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Start Again" }).click();
  await page.reload();
  assert.equal((await lettersOf(page)).join(""), "");
});

test("it works where storage is refused, and shows the puzzle where scripts are", async (t) => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("refused"); } });
  const page = await open(t, thirty, desktop, (page) => page.addInitScript(refuse));
  await page.keyboard.type("abc");
  assert.equal(await textIn(page, thirty.words[0]), "ABC");
  const still = await open(t, thirty, { ...phone, javaScriptEnabled: false });
  assert.ok(await still.getByText("A small tower (6)").isVisible());
});

test("it is solved by touch, with the word and its clue in view above the keyboard", async (t) => {
  const page = await open(t, thirty, phone);
  const keyboard = await onScreenKeyboard(page);
  await shoot(page, "phone");
  await page.locator(".clues button").first().tap();
  await page.setViewportSize({ width: 390, height: 420 });
  for (const [i, word] of thirty.words.entries()) {
    const hidden = await page.$$eval("#grid .word, #current", (all) => all.filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const covered = element.id !== "current" && top < document.getElementById("bar").getBoundingClientRect().bottom;
      return covered || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).length);
    assert.equal(hidden, 0, word.text);
    await keyboard.spell(word.text.toLowerCase());
    assert.equal(await textIn(page, word), word.text);
    if (i === 20) await shoot(page, "phone-typing");
    await page.getByRole("button", { name: "Next word" }).tap();
  }
  assert.match(await statusOf(page), /Well done/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await shoot(page, "phone-solved");
});

test("an on-screen keyboard can correct, commit and delete", async (t) => {
  const page = await open(t, thirty, phone);
  const keyboard = await onScreenKeyboard(page);
  const [first, second] = thirty.words;
  await square(page, first.squares[0]).tap();
  if ((await squaresWith(page, "word")).at(-1) !== first.squares.at(-1)) await square(page, first.squares[0]).tap();
  await keyboard.spell("abx");
  await keyboard.compose("ab");
  await keyboard.commit("ab");
  await keyboard.commit("c");
  assert.equal(await textIn(page, first), "ABC");
  await keyboard.backspace();
  await keyboard.backspace();
  assert.equal(await textIn(page, first), "A");
  await keyboard.spell("de");
  await square(page, second.squares[1]).tap();
  assert.equal(await cursorOf(page), second.squares[1], "a tap ends the composition");
  assert.equal((await lettersOf(page)).join(""), "ADE");
});

test("accents come from dead keys or from the page's own buttons", async (t) => {
  const puzzle = make("spanish", "--language", "es", "--drop-articles", "--word-bank");
  const page = await open(t, puzzle, phone);
  const keyboard = await onScreenKeyboard(page);
  await page.locator(".clues button").first().tap();
  for (const [i, word] of puzzle.words.entries()) {
    for (const letter of word.text.replace("FINDESEMANA", "FIN DE SEMANA")) {
      if ("ÁÓ".includes(letter)) await keyboard.compose("´");
      if ("ÑÜ".includes(letter)) await page.getByRole("button", { name: letter, exact: true }).tap();
      else await keyboard.commit(letter.toLowerCase());
    }
    if (i === 5) await shoot(page, "spanish");
    await page.keyboard.press("Enter");
  }
  assert.match(await statusOf(page), /Muy bien/);
  assert.equal(await page.locator(".bank .done").count(), puzzle.words.length);
});

for (const [language, list, ...flags] of [
  ["ru", readFileSync("../testdata/russian.txt", "utf8")],
  ["tr", "bilgi - Bilinen şey\nılık - Sıcak değil\nkalem - Yazar\n"],
  ["de", "Straße - Weg\nBär - Tier\nTräne - Tropfen\n"],
  ["de", "Straße - Weg\nBär - Tier\nTräne - Tropfen\n", "--plain-letters"],
  ["el", "γάτα - Νιαουρίζει\nσκύλος - Γαβγίζει\nάλογο - Τρέχει\n", "--plain-letters"],
]) {
  test(`answers are typed as they are written: ${language} ${flags}`, async (t) => {
    const puzzle = make(list, "--language", language, ...flags);
    const page = await open(t, puzzle, desktop);
    for (const [answer, clue] of list.trim().split("\n").map((line) => line.split(" - "))) {
      await page.locator(".clues button", { hasText: clue }).click();
      for (const letter of answer) await page.keyboard.insertText(letter);
    }
    assert.deepEqual(await lettersOf(page), puzzle.letters);
    assert.equal(await page.locator("body.solved").count(), 1);
  });
}

test("given letters stay, and may be typed or left out", async (t) => {
  const puzzle = make("horse - It neighs\nhen - It clucks\neagle - It soars\n", "--given", "first", "--large-print");
  const page = await open(t, puzzle, desktop);
  await page.keyboard.press("Delete");
  for (const [i, word] of puzzle.words.entries()) {
    await page.keyboard.type(word.text.slice(i % 2));
    await page.keyboard.press("Enter");
  }
  assert.match(await statusOf(page), /Well done/);
  await shoot(page, "large");
});

test("a fill-in is solved from its list", async (t) => {
  const puzzle = make("thirty", "--kind", "fill-in");
  const page = await open(t, puzzle, desktop);
  for (const [i, word] of puzzle.words.entries()) {
    assert.match(await page.locator("#current").textContent(), new RegExp(`${word.text.length} letters`));
    await page.keyboard.type(word.text);
    await page.keyboard.press("Enter");
    if (i === 8) await shoot(page, "fill-in");
  }
  assert.match(await statusOf(page), /Well done/);
  assert.equal(await page.locator(".bank .done").count(), 30);
});

test("each version keeps its own letters", async (t) => {
  const page = await open(t, make("spanish", "--versions", "2"), desktop);
  const choose = (name) => Promise.all([page.waitForEvent("load"), page.getByRole("link", { name }).click()]);
  await page.keyboard.type("abc");
  await choose("Version B");
  assert.equal((await lettersOf(page)).join(""), "");
  await shoot(page, "versions");
  await choose("Version A");
  assert.equal((await lettersOf(page)).join(""), "ABC");
});

test("a screen reader gets each square's clue", async (t) => {
  const page = await open(t, thirty, desktop);
  const names = await page.$$eval("#grid input", (all) => all.map((input) => input.ariaLabel));
  for (const name of names) assert.match(name, /^\d+\/\d+, \d+ (Across|Down), .+ \([\d,-]+\)$/);
  await page.getByRole("textbox", { name: "A small tower" }).first().focus();
  assert.match(await page.locator("#current").textContent(), /A small tower/);
});

test("users' text stays text", async (t) => {
  const clue = "</script><img src=x onerror=alert(1)> &amp; <!--";
  const title = "</title><b>Pets";
  const page = await open(t, make(`cat - ${clue}\ncow - It moos\n`, "--title", title), desktop);
  assert.equal(await page.title(), title);
  assert.equal(await page.locator("h1").textContent(), title);
  assert.ok((await page.locator(".clues bdi").allTextContents()).includes(`${clue} (3)`));
  assert.equal(await page.locator("img").count(), 0);
});

test("the answers are there only if the key is asked for", async (t) => {
  const { html, words } = make("spanish", "--drop-articles");
  const source = readFileSync(html, "utf8").toUpperCase();
  assert.deepEqual(words.filter((w) => source.includes(w.text)), []);
  const page = await open(t, make("thirty", "--key"), desktop);
  assert.ok(!(await page.getByText("portcullis").isVisible()));
  await page.getByRole("button", { name: "Answers" }).click();
  assert.ok(await page.getByText("portcullis").isVisible());
});

for (const flags of [[], ["--versions", "2", "--large-print", "--paper", "letter"]]) {
  test(`it prints as the PDF does ${flags.join(" ")}`, async (t) => {
    const puzzle = make("thirty", ...flags);
    const page = await open(t, puzzle, desktop);
    await page.keyboard.type("qqq");
    const path = join(PUZZLEBOX_SHOTS ?? WORK, `web-printed${flags.length}.pdf`);
    await page.pdf({ path, preferCSSPageSize: true });
    const pagesOf = (pdf) => pdfText(pdf).split("\f").map((text) => [...text.replace(/\s/g, "")].sort().join(""));
    assert.deepEqual(pagesOf(path), pagesOf(puzzle.pdf()));
  });
}

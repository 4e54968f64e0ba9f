// Makes the puzzle that is solved on the screen, from the data that html.go puts in the page.
// Comments and indentation are left out of the page, so no string may span lines.

/**
 * @typedef {object} WordData
 * @property {number} [number] Missing in a fill-in.
 * @property {string} clue
 * @property {boolean} [down]
 * @property {number} start The first square. Squares are counted along the rows, from 0.
 * @property {number} length
 * @property {number[]} [breaks] The squares that begin a new word of a phrase.
 * @property {number} hash Of the start and the answer.
 *
 * @typedef {object} Version
 * @property {string} name
 * @property {string} letter
 * @property {number} rows
 * @property {number} columns
 * @property {Record<number, string>} given
 * @property {WordData[]} words
 * @property {{heading: string, words: [string, string][]}[]} [banks] Each word as it is shown, and as it is spelt.
 *
 * @typedef {object} Puzzle
 * @property {Record<string, string>} wording
 * @property {string} letters Those of the answers' letters that are not A to Z.
 * @property {boolean} plain Whether the answers have lost their accents.
 * @property {Version[]} versions
 *
 * @typedef {object} Square
 * @property {number} index
 * @property {string} letter
 * @property {boolean} given
 * @property {Word[]} words
 * @property {HTMLElement} box
 * @property {HTMLInputElement} input
 *
 * @typedef {WordData & {squares: Square[], item?: HTMLElement, marked?: string}} Word
 *   marked is what the word held when Check found it wrong.
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Puzzle} */
const puzzle = JSON.parse(byId("puzzle").textContent);
const { wording } = puzzle;
const version = puzzle.versions.find((v) => `#${v.letter}` === location.hash) ?? puzzle.versions[0];
const storageKey = `puzzlebox-${hash(JSON.stringify(version))}`;
const hasMouse = matchMedia("(pointer: fine)").matches;

// Every input holds a space, and a square's letter is drawn beside it. On-screen keyboards do not say which key was
// pressed, but Backspace shows itself by removing the space, and letters by following it.
const resting = " ";

/** @type {Map<number, Square>} */
const squares = new Map();
/** @type {Word[]} */
const words = [];
/** @type {{spelling: string, item: HTMLElement}[]} */
const bankItems = [];
/** @type {{word: Word, square: Square}} */
let cursor;
/**
 * How things stood when a keyboard began to compose text. It sends the whole text again with each change.
 * @type {{letters: string[], cursor: typeof cursor} | undefined}
 */
let beforeComposing;

/**
 * Returns the 32-bit FNV-1a hash of a text's UTF-8.
 * @param {string} text
 */
function hash(text) {
  return new TextEncoder().encode(text).reduce((h, byte) => Math.imul(h ^ byte, 16777619) >>> 0, 2166136261);
}

/**
 * Adds an element. Its text is never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {object} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

const textOf = (/** @type {Word} */ word) => word.squares.map((s) => s.letter).join("");
const isFull = (/** @type {Word} */ word) => word.squares.every((s) => s.letter);
const isRight = (/** @type {Word} */ word) => hash(word.start + textOf(word)) === word.hash;
const isMarked = (/** @type {Word} */ word) => word.marked === textOf(word);
const directionOf = (/** @type {Word} */ word) => (word.down ? wording.down : wording.across);
const nameOf = (/** @type {Word} */ word) => `${word.number ?? ""} ${directionOf(word)}`.trim();
const allLetters = () => [...squares.values()].map((s) => s.letter);

/** @param {string[]} letters */
function setLetters(letters) {
  [...squares.values()].forEach((s, i) => write(s, letters[i] ?? ""));
}

/**
 * @param {Square} square
 * @param {string} letter
 */
function write(square, letter) {
  if (!square.given) square.letter = letter;
}

// Moving and typing. These change only the state, which update then shows.

/**
 * Moves to a square, in a direction if it has a word that way.
 * @param {Square} square
 * @param {boolean | undefined} down
 */
function moveTo(square, down) {
  cursor = { square, word: square.words.find((w) => !w.down === !down) ?? square.words[0] };
}

/** @param {Word} word */
function moveToWord(word) {
  cursor = { word, square: word.squares[0] };
}

/** @param {number} step */
function stepWord(step) {
  moveToWord(words[(words.indexOf(cursor.word) + step + words.length) % words.length]);
}

/** @param {number} step */
function stepInWord(step) {
  const { word, square } = cursor;
  cursor = { word, square: word.squares[word.squares.indexOf(square) + step] ?? square };
  return cursor.square !== square;
}

/**
 * Moves to the nearest square in a line, across any gap.
 * @param {boolean} down
 * @param {number} step
 */
function stepInGrid(down, step) {
  const lineOf = (/** @type {Square} */ s) =>
    down ? s.index % version.columns : Math.floor(s.index / version.columns);
  const line = [...squares.values()].filter((s) => lineOf(s) === lineOf(cursor.square));
  moveTo(line[line.indexOf(cursor.square) + step] ?? cursor.square, down);
}

/**
 * Returns the letters of a text as the grid spells them.
 * @param {string} text
 */
function spell(text) {
  const locale = puzzle.letters.includes("İ") ? "tr" : "en";
  return (text.normalize().match(/[\p{Lu}\p{Ll}]/gu) ?? []).flatMap((typed) => {
    const letter = puzzle.letters.includes(typed) ? typed : typed.toLocaleUpperCase(locale);
    const losesAccent = puzzle.plain ? !"ÑЙ".includes(letter) : /\p{Script=Greek}/u.test(letter);
    if (!losesAccent || puzzle.letters.includes(letter)) return [...letter];
    const umlaut = document.documentElement.lang === "de" ? "E" : "";
    return [...letter.normalize("NFD").replace("\u0308", umlaut).replace(/\p{M}/gu, "")];
  });
}

/**
 * Writes a letter and moves on. A given letter may be typed with the rest of its word, or left out.
 * @param {string} letter
 */
function type(letter) {
  while (cursor.square.given && cursor.square.letter !== letter && stepInWord(1));
  write(cursor.square, letter);
  stepInWord(1);
}

function erase() {
  if (!cursor.square.letter || cursor.square.given) {
    while (stepInWord(-1) && cursor.square.given);
  }
  write(cursor.square, "");
}

// Showing the state.

/** Shows the letters, the cursor and the marks. */
function draw(message = "") {
  const solved = words.every(isRight);
  for (const square of squares.values()) {
    const { box, input, letter } = square;
    const word = square.words.find((w) => w.down === cursor.word.down) ?? square.words[0];
    const place = `${word.squares.indexOf(square) + 1}/${word.length}`;
    const label = [letter, place, nameOf(word), word.clue, isMarked(word) ? wording.wrong : ""];
    box.dataset.letter = letter;
    box.classList.toggle("word", word === cursor.word);
    box.classList.toggle("cursor", square === cursor.square);
    box.classList.toggle("wrong", square.words.some(isMarked));
    input.setAttribute("aria-label", label.filter(Boolean).join(", "));
    input.tabIndex = square === cursor.square ? 0 : -1;
  }
  for (const word of words) {
    word.item?.classList.toggle("word", word === cursor.word);
    word.item?.classList.toggle("done", isFull(word));
    word.item?.classList.toggle("wrong", isMarked(word));
  }
  const written = new Set(words.filter(isFull).map(textOf));
  for (const { spelling, item } of bankItems) item.classList.toggle("done", written.has(spelling));
  byId("current").textContent = "";
  add(byId("current"), "b", { textContent: nameOf(cursor.word) });
  add(byId("current"), "bdi", { textContent: cursor.word.clue });
  byId("status").textContent = solved ? wording.solved : message;
  document.body.classList.toggle("solved", solved);
}

/** Scrolls so that the current word is in view under the bar, and its clue in the list beside the grid. */
function reveal() {
  const { word, square } = cursor;
  document.documentElement.style.scrollPaddingTop = `${byId("bar").offsetHeight}px`;
  for (const s of [word.squares[word.length - 1], word.squares[0], square]) {
    s.box.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  const lists = byId("lists");
  if (word.item) {
    const { offsetTop: top, offsetHeight: height } = word.item;
    lists.scrollTop = Math.max(Math.min(lists.scrollTop, top - 40), top + height - lists.clientHeight);
  }
}

/** Gives the keyboard to the cursor's square, and ends any composition. */
function focus() {
  beforeComposing = undefined;
  for (const { input } of squares.values()) {
    if (input.value !== resting) input.value = resting;
  }
  cursor.square.input.focus({ preventScroll: true });
  cursor.square.input.setSelectionRange(1, 1);
}

/**
 * Makes a move, and then shows and stores the result.
 * @param {() => void} move
 * @param {boolean} [composing] The focus then stays where it is, as moving it would cut the composition short.
 */
function update(move, composing) {
  const [before, wasFull] = [allLetters().join(), words.every(isFull)];
  move();
  const changed = allLetters().join() !== before;
  draw(!wasFull && words.every(isFull) ? wording.notQuite : "");
  if (!composing) focus();
  reveal();
  if (!changed) return;
  try {
    localStorage.setItem(storageKey, allLetters().join());
  } catch {
    // The browser refuses storage to this page, which can be solved all the same.
  }
  if (words.every(isRight)) celebrate();
}

function celebrate() {
  if (!hasMouse && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const confetti = add(document.body, "div", { className: "confetti" });
  for (let i = 0; i < 60; i++) {
    add(confetti, "i").style.cssText = `--x:${Math.random()};--y:${Math.random()};--hue:${i * 47}`;
  }
  setTimeout(() => confetti.remove(), 4000);
}

function check() {
  const wrong = words.filter((w) => isFull(w) && !isRight(w));
  for (const word of wrong) word.marked = textOf(word);
  const right = wording.rightWords.replace("#", `${words.filter(isRight).length}`).replace("#", `${words.length}`);
  draw(wrong.length ? `${wording.wrongWords.replace("#", `${wrong.length}`)} ${right}` : right);
}

// Input.

/** @type {Record<string, (step: number) => void>} */
const keys = {
  ArrowLeft: () => stepInGrid(false, -1),
  ArrowRight: () => stepInGrid(false, 1),
  ArrowUp: () => stepInGrid(true, -1),
  ArrowDown: () => stepInGrid(true, 1),
  Home: () => moveToWord(cursor.word),
  End: () => stepInWord(cursor.word.length - 1 - cursor.word.squares.indexOf(cursor.square)),
  Backspace: erase,
  Delete: () => write(cursor.square, ""),
  Enter: stepWord,
  Tab: stepWord,
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const step = event.shiftKey ? -1 : 1;
  // Tab leaves the grid after the last word, so that the keyboard can reach the buttons.
  const leaves = event.key === "Tab" && !words[words.indexOf(cursor.word) + step];
  if (!keys[event.key] || leaves || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  update(() => keys[event.key](step));
}

/** @param {string} value */
function applyInput(value) {
  if (beforeComposing) {
    setLetters(beforeComposing.letters);
    cursor = beforeComposing.cursor;
  }
  // A space turns the cursor, except where it is simply being typed between the words of a phrase.
  const turns = value === `${resting} ` && !cursor.word.breaks?.includes(cursor.square.index);
  if (turns) moveTo(cursor.square, !cursor.word.down);
  if (value === "") erase();
  spell(value).forEach(type);
}

/**
 * A press on the cursor turns it. Elsewhere it keeps to the current word, or else takes one that begins there.
 * @param {Square} square
 */
function onPress(square) {
  const { word } = cursor;
  const isAgain = square === cursor.square && square.input === document.activeElement;
  const chosen = word.squares.includes(square) ? word : (square.words.find((w) => w.start === square.index) ?? word);
  update(() => moveTo(square, isAgain ? !word.down : chosen.down));
}

// Building the page.

/** @param {number} index */
function addSquare(index) {
  const given = version.given[index] ?? "";
  const [row, column] = [Math.floor(index / version.columns), index % version.columns];
  const box = add(byId("grid"), "div", { className: given ? "given" : "" });
  box.style.cssText = `grid-area:${row + 1}/${column + 1};--wave:${row + column}`;
  const input = add(box, "input", { value: resting, autocomplete: "off", spellcheck: false, enterKeyHint: "next" });
  input.setAttribute("autocorrect", "off");
  input.setAttribute("autocapitalize", "characters");
  /** @type {Square} */
  const square = { index, letter: given, given: given !== "", words: [], box, input };
  squares.set(index, square);
  input.addEventListener("keydown", onKey);
  input.addEventListener("input", () => update(() => applyInput(input.value), beforeComposing !== undefined));
  input.addEventListener("compositionstart", () => (beforeComposing = { letters: allLetters(), cursor }));
  input.addEventListener("compositionend", () => beforeComposing && focus());
  input.addEventListener("mousedown", () => onPress(square));
  input.addEventListener("click", focus);
  // A screen reader moves the focus without a press.
  input.addEventListener("focus", () => square !== cursor.square && update(() => moveTo(square, cursor.word.down)));
}

function addGrid() {
  const indexesOf = (/** @type {WordData} */ w) =>
    Array.from({ length: w.length }, (_, i) => w.start + i * (w.down ? version.columns : 1));
  [...new Set(version.words.flatMap(indexesOf))].sort((a, b) => a - b).forEach(addSquare);
  for (const data of [...version.words.filter((w) => !w.down), ...version.words.filter((w) => w.down)]) {
    const word = { ...data, squares: indexesOf(data).flatMap((i) => squares.get(i) ?? []) };
    words.push(word);
    for (const square of word.squares) {
      square.words.push(word);
      if (word.breaks?.includes(square.index)) add(square.box, "i", { className: word.down ? "above" : "before" });
    }
    if (word.number) word.squares[0].box.dataset.number = `${word.number}`;
  }
  const longest = Math.max(...words.map((w) => (w.down ? 1 : w.length)));
  document.body.style.cssText = `--rows:${version.rows};--columns:${version.columns};--longest:${longest}`;
}

/**
 * @param {string} heading
 * @param {string} className
 */
function addList(heading, className) {
  const section = add(byId("lists"), "section", { className });
  add(section, "h2", { textContent: heading });
  return add(section, "ul");
}

function addLists() {
  for (const heading of new Set(words.filter((w) => w.number).map(directionOf))) {
    const list = addList(heading, "clues");
    for (const word of words.filter((w) => directionOf(w) === heading)) {
      word.item = add(add(list, "li"), "button", { tabIndex: -1, onclick: () => update(() => moveToWord(word)) });
      add(word.item, "b", { textContent: `${word.number}` });
      add(word.item, "bdi", { textContent: word.clue });
    }
  }
  for (const bank of version.banks ?? []) {
    const list = addList(bank.heading, "bank");
    for (const [textContent, spelling] of bank.words) {
      bankItems.push({ spelling, item: add(list, "li", { textContent }) });
    }
  }
}

function addControls() {
  for (const v of puzzle.versions.filter((v) => v.name)) {
    const link = add(byId("versions"), "a", { href: `#${v.letter}`, textContent: v.name });
    link.setAttribute("aria-current", `${v === version}`);
  }
  addEventListener("hashchange", () => location.reload());
  for (const letter of puzzle.letters) {
    add(byId("letters"), "button", { textContent: letter, onclick: () => update(() => type(letter)) });
  }
  // The bar's buttons leave the focus in the grid, so that an on-screen keyboard stays open.
  byId("bar").onmousedown = (event) => event.preventDefault();
  byId("previous").onclick = () => update(() => stepWord(-1));
  byId("next").onclick = () => update(() => stepWord(1));
  byId("check").onclick = check;
  byId("clear").onclick = () => confirm(wording.clearQuestion) && update(() => setLetters([]));
  byId("print").onclick = () => print();
  byId("answers")?.addEventListener("click", () => {
    byId("answers").setAttribute("aria-expanded", `${document.body.classList.toggle("keyed")}`);
    document.querySelector(".keyed .key")?.scrollIntoView();
  });
  visualViewport?.addEventListener("resize", () => document.activeElement instanceof HTMLInputElement && reveal());
  // On iOS the keyboard slides the page up without resizing it, which would take the bar out of view.
  visualViewport?.addEventListener("scroll", () => (byId("bar").style.top = `${visualViewport?.offsetTop}px`));
}

addGrid();
addLists();
addControls();
try {
  setLetters(localStorage.getItem(storageKey)?.split(",") ?? []);
} catch {
  // As in update, the page does without storage.
}
moveToWord(words[0]);
draw();
document.querySelector("main")?.removeAttribute("hidden");
reveal();
if (hasMouse) focus();

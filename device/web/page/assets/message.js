// Shows what the box answered: a refusal beside its control, and all else at the foot of the screen.
import { required, setText } from "./dom.js";
import { onPicture } from "./patch.js";
import { steadily } from "./steady.js";

const passingMS = 6000;
// Someone who is tapping fast has not read a refusal that is younger than this.
const readingMS = 2000;

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {boolean} [good]
 * @property {Element | null} [control] what it is about
 * @property {boolean} [ofMove] it outlasts taps on other forms, since a move is missing from the game
 * @property {boolean} [passing] it goes by itself
 * @property {() => void} [dismissed]
 */

/** @typedef {"unsent" | "moved" | "doubled" | "busy" | "unentered" | "unpreviewed"} Phrase */

const message = required("#message");
const foot = message.parentElement;
/** @type {(Line & {time: number})[]} */
let lines = [];

message.addEventListener("click", () => {
  for (const line of lines) line.dismissed?.();
  keep(() => false);
});
onPicture(place);

/** @param {Phrase} name */
export function phrase(name) {
  return message.dataset[name] ?? "";
}

/** @param {Line} line */
export function tell(line) {
  const told = { ...line, time: performance.now() };
  lines = [...lines.filter((other) => other.ofMove || other.text !== line.text), told];
  if (line.passing) setTimeout(() => keep((other) => other !== told), passingMS);
  steadily(() => {
    draw();
    if (message.parentElement !== foot) message.scrollIntoView({ block: "nearest" });
  });
}

/**
 * @param {string} text
 * @param {boolean} good
 * @param {Element | null} [control]
 */
export function showMessage(text, good, control) {
  text = text.trim();
  // Good news of several lines, such as the report on a file, stays to be read.
  if (text) tell({ text, good, control: good ? null : control, passing: good && !text.includes("\n") });
}

export function showUnsent() {
  showMessage(phrase("unsent"), false);
}

/**
 * Takes away what a new try at a form has dealt with.
 * @param {HTMLFormElement} form
 */
export function clearMessages(form) {
  const read = performance.now() - readingMS;
  keep(({ ofMove, control, time }) => Boolean(ofMove) && !(time < read && form.contains(control ?? null)));
}

/** @param {(line: Line & {time: number}) => boolean} stays */
function keep(stays) {
  if (lines.every(stays)) return;
  lines = lines.filter(stays);
  steadily(draw);
}

function draw() {
  setText(message, lines.map((line) => line.text).join("\n"));
  message.hidden = lines.length === 0;
  message.classList.toggle("good", lines.every((line) => line.good));
  place();
}

// Within the flow of the page it can cover nothing. It goes to the foot if its control has gone.
function place() {
  const control = lines.filter((line) => line.control).pop()?.control;
  const inView = control?.closest("main") && !control.closest("details:not([open]), .rewinds");
  // Between a form's buttons it would rearrange them, under a thumb that knows their places.
  const row = inView ? control?.closest(control.matches("input") ? "fieldset, form" : "form") : null;
  // A card keeps it inside, or it would push the other cards out of their columns.
  const holder = row?.matches(".card") ? row : foot;
  if (row && holder === foot) {
    if (row.nextSibling !== message) row.after(message);
  } else if (message.parentElement !== holder) holder?.append(message);
}

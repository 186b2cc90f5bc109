// Gives the inputs what HTML alone lacks.
import { showMessage } from "./message.js";

/** @param {HTMLElement} main */
export function assistInputs(main) {
  main.addEventListener("click", step);
  main.addEventListener("change", suggest);
  main.addEventListener("input", keepOneAnswer);
  main.addEventListener("submit", queryUnlikely, true);
  main.addEventListener("invalid", showFault, true);
  main.addEventListener("toggle", dropFolded, true);
}

/**
 * Closing a form gives up what was entered, so that it opens with the figures of that time.
 * @param {Event} event
 */
function dropFolded({ target }) {
  if (target instanceof HTMLDetailsElement && !target.open) for (const form of target.querySelectorAll("form")) form.reset();
}

/**
 * A browser says nothing of an input that is folded away, and only refuses to send.
 * @param {Event} event
 */
function showFault({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  showMessage(`${target.labels?.[0]?.textContent ?? ""}: ${target.title || target.validationMessage}`, false, target);
}

/**
 * The unlikely figures that were confirmed.
 * @type {WeakMap<HTMLInputElement, string>}
 */
const confirmed = new WeakMap();

/**
 * Asks about each figure that was entered and may be a slip. "Cancel" leads back to it.
 * @param {SubmitEvent} event
 */
function queryUnlikely(event) {
  if (!(event.target instanceof HTMLFormElement)) return;
  for (const input of event.target.querySelectorAll("input")) {
    const [least, most] = input.dataset.likely?.split(" ").map(Number) ?? [];
    const unlikely = input.valueAsNumber < least || input.valueAsNumber > most;
    if (!unlikely || input.value === input.defaultValue || input.value === confirmed.get(input)) continue;
    if (!confirm(input.dataset.query?.replace("%n", input.value))) {
      event.preventDefault();
      event.stopPropagation();
      input.focus();
      return input.select();
    }
    confirmed.set(input, input.value);
  }
}

/** @param {Event} event */
function step({ target }) {
  const button = target instanceof Element ? target.closest("[data-step]") : null;
  const input = button?.parentElement?.querySelector("input");
  if (!(button instanceof HTMLElement && input)) return;
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * A datalist would not do: it offers only what matches the name that is there already.
 * @param {Event} event
 */
function suggest({ target }) {
  if (!(target instanceof HTMLSelectElement && "suggests" in target.dataset)) return;
  const input = target.parentElement?.querySelector("input");
  if (input && target.value) input.value = target.value;
  target.value = "";
}

/**
 * Where a word can be tapped or typed, the one clears the other.
 * @param {Event} event
 */
function keepOneAnswer({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  for (const other of target.closest(".chips")?.querySelectorAll("input") ?? []) {
    if (other.type === "radio" && target.type === "text") other.checked = false;
    if (other.type === "text" && target.type === "radio") other.value = "";
  }
}

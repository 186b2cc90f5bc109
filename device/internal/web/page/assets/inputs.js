// Gives the inputs what HTML alone lacks.

/** @param {HTMLElement} main */
export function assistInputs(main) {
  main.addEventListener("click", step);
  main.addEventListener("change", suggest);
  main.addEventListener("input", keepOneAnswer);
}

/** @param {Event} event */
function step({ target }) {
  const button = target instanceof Element ? target.closest("[data-step]") : null;
  const input = button?.parentElement?.querySelector("input");
  if (button instanceof HTMLElement && input) input.stepUp(Number(button.dataset.step));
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

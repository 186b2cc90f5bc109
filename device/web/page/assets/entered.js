// Tells what a person has entered into a form from what the box drew there.

/** @param {Element} control */
export function isChanged(control) {
  if (control instanceof HTMLSelectElement) {
    return control.selectedIndex !== Math.max([...control.options].findIndex((option) => option.defaultSelected), 0);
  }
  if (!(control instanceof HTMLInputElement)) return false;
  return ["checkbox", "radio"].includes(control.type) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

/** @param {HTMLFormElement} form */
export function changesIn(form) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")].filter(isChanged));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export function encode(form, submitter) {
  const changed = "changesOnly" in form.dataset && new Set(changesIn(form).map((input) => fieldOf(input.name)));
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => {
    if (!changed || !fieldOf(name) || changed.has(fieldOf(name))) body.append(name, String(value));
  });
  if (submitter instanceof HTMLButtonElement && submitter.name) body.append(submitter.name, submitter.value);
  return body;
}

/**
 * A group goes whole or not at all, so its inputs are one field.
 * @param {string} name a type, a dot and a path, unless the input is no field
 */
function fieldOf(name) {
  return name.split(".")[1];
}

/**
 * Empties a form for the next entry.
 * @param {HTMLFormElement} form
 * @returns {() => void} puts back what was entered, unless the next entry has been begun
 */
export function takeEntry(form) {
  const entered = changesIn(form).map((input) => ({ input, value: input.value, checked: input.checked }));
  form.reset();
  return () => {
    if (changesIn(form).length === 0) for (const { input, ...state } of entered) Object.assign(input, state);
  };
}

// Reads a form's values, and distinguishes what a person has changed from the defaults that the box sent.

/** @param {Element} control */
export function isChanged(control) {
  if (control instanceof HTMLSelectElement) {
    return control.selectedIndex !== Math.max([...control.options].findIndex((option) => option.defaultSelected), 0);
  }
  if (!(control instanceof HTMLInputElement)) return false;
  return ["checkbox", "radio"].includes(control.type) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

/** @param {HTMLFormElement} form */
export function changedInputs(form) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")].filter(isChanged));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export function encode(form, submitter) {
  const changed = "changesOnly" in form.dataset && new Set(changedInputs(form).map((input) => fieldOf(input.name)));
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => {
    if (!changed || !fieldOf(name) || changed.has(fieldOf(name))) body.append(name, String(value));
  });
  body.delete("question"); // The box asks it only if the scripts have not.
  if (submitter instanceof HTMLButtonElement && submitter.name) body.append(submitter.name, submitter.value);
  return body;
}

/**
 * Returns the top-level field of an input. A group is sent whole or not at all, so it counts as one field.
 * @param {string} name TYPE.PATH, or a name with no dot for an input that is not a field
 */
function fieldOf(name) {
  return name.split(".")[1];
}

/**
 * Resets a form for the next entry.
 * @param {HTMLFormElement} form
 * @returns {() => void} restores the values, unless the next entry has been started
 */
export function resetForNextEntry(form) {
  const entered = changedInputs(form).map((input) => ({ input, value: input.value, checked: input.checked }));
  form.reset();
  return () => {
    if (changedInputs(form).length === 0) for (const { input, ...state } of entered) Object.assign(input, state);
  };
}

// Keeps the form of a new game in step with what is entered, and sends its side buttons.
import { encode } from "./entered.js";
import { redraw } from "./forms.js";
import { clearMessages, showMessage, showUnsent } from "./message.js";
import { post } from "./post.js";

// One drawing at a time, so that a slow answer cannot overwrite a later one.
let drawing = Promise.resolve();

/** @param {HTMLElement} main */
export function assistSetup(main) {
  const form = main.querySelector("form[data-setup]");
  if (!(form instanceof HTMLFormElement)) return;
  form.addEventListener("change", () => refresh(form));
  form.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.dataset.post) void send(form, target, target.dataset.post);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLElement) || !event.target.dataset.enter) return;
    event.preventDefault(); // It would start the game.
    if (!event.isComposing) document.getElementById(event.target.dataset.enter)?.click();
  });
}

/**
 * Draws once more if a drawing changes the inputs, since the checklist was made from the old ones.
 * @param {HTMLFormElement} form
 */
function refresh(form) {
  const entered = () => String(encode(form, null));
  drawing = drawing.then(async () => {
    const sent = entered();
    await redraw(`${location.pathname}?${sent}`);
    if (entered() !== sent) await redraw(`${location.pathname}?${entered()}`);
  });
}

/**
 * Unlike Play, these leave the form as it is filled in.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 * @param {string} address
 */
async function send(form, button, address) {
  const { confirm: question } = button.dataset;
  if (question ? !confirm(question) : !form.reportValidity()) return;
  clearMessages(form);
  const reply = await post(address, encode(form, button));
  if (!reply) return showUnsent();
  if (reply.status === 401) return location.reload();
  showMessage(reply.text, reply.status === 200 && reply.saved, button);
  refresh(form);
}

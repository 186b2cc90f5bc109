// Keeps a preview true to its form. The box pushes one picture to all phones, with the
// outcome of the form as it was drawn, so a phone that has changed it asks for its own.
import { encode, changesIn } from "./entered.js";
import { fetchWithin } from "./fetch.js";
import { onPicture, patchChildren } from "./patch.js";
import { steadily } from "./steady.js";

const answerMS = 8000;

/** Counts the times that the preview was outdated, so that a late answer is known. */
let outdatings = 0;

const previewed = () => /** @type {HTMLFormElement | null} */ (document.querySelector("[data-preview] form"));

/** @param {HTMLElement} main */
export function followPreviews(main) {
  main.addEventListener("change", ({ target }) => {
    if (target instanceof Element && previewed()?.contains(target)) void askPreview();
  });
  onPicture(() => {
    const form = previewed();
    if (form && changesIn(form).length > 0) return void askPreview();
    outdatings++;
    main.classList.remove("unpreviewed");
  });
}

/** @param {HTMLFormElement} form */
export function lacksPreview(form) {
  return form.matches(".unpreviewed [data-preview] form");
}

export async function askPreview() {
  const [form, asking] = [previewed(), ++outdatings];
  const [main, shown] = [form?.closest("main"), form?.closest("[data-preview]")];
  if (!form || !main || !shown) return;
  main.classList.add("unpreviewed");
  const html = await fetchWithin(answerMS, `${location.pathname}?${encode(form, null)}`)
    .then((reply) => reply.text())
    .catch(() => ""); // The next tap on the form asks again.
  const drawn = new DOMParser().parseFromString(html, "text/html").querySelector("[data-preview]");
  if (!drawn || asking !== outdatings) return;
  steadily(() => patchChildren(shown, drawn));
  main.classList.remove("unpreviewed");
}

// Turns this device into the table's clock (screen on, sound and speech), and shows which of those failed.
import { all, required } from "./dom.js";
import { screenSwitch } from "./wakelock.js";
import { soundSwitch } from "./sound.js";
import { speechSwitch } from "./speech.js";

const failures = ["failed", "no-voice"];

export function setUpTablet() {
  const dialog = /** @type {HTMLDialogElement} */ (required("#tablet"));
  const opener = required("#open-tablet");
  const soundButton = required("#sound");

  /** @param {string} name */
  const checkbox = (name) => /** @type {HTMLInputElement} */ (required(`#tablet-${name} input`));

  /** @param {string} name */
  const reporter = (name) => (/** @type {string} */ state) => {
    for (const line of all(`#tablet-${name} [data-state]`)) line.hidden = line.dataset.state !== state;
    required(`#tablet-${name}`).classList.toggle("bad", failures.includes(state));
    required("#open-tablet .bad").hidden = dialog.querySelector(".bad") === null;
    checkbox(name).checked = state !== "off";
    if (name === "sound") soundButton.setAttribute("aria-pressed", String(state !== "off" && state !== "failed"));
  };

  const switches = {
    screen: screenSwitch(reporter("screen")),
    sound: soundSwitch(reporter("sound"), JSON.parse(soundButton.dataset.tunes ?? "{}")),
    speech: speechSwitch(reporter("speech"), dialog.dataset.sample ?? ""),
  };
  for (const [name, setOn] of Object.entries(switches)) checkbox(name).addEventListener("change", () => setOn(checkbox(name).checked));
  soundButton.addEventListener("click", () => switches.sound(soundButton.getAttribute("aria-pressed") !== "true"));

  let opened = false;
  opener.addEventListener("click", () => {
    // The first tap turns everything on. A later one retries whatever has failed.
    for (const [name, setOn] of Object.entries(switches)) {
      checkbox(name).checked ||= !opened;
      if (!opened || required(`#tablet-${name}`).matches(".bad")) setOn(true);
    }
    opened = true;
    dialog.showModal();
  });

  // A hidden page loses its wake lock, and its video is stopped.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && checkbox("screen").checked) switches.screen(true);
  });
}

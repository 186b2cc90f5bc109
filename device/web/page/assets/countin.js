// Counts 3, 2, 1 before a clock starts.
import { required } from "./dom.js";
import { sound } from "./sound.js";

function dialog() {
  return /** @type {HTMLDialogElement} */ (required("#count-in"));
}

/** @returns {Promise<boolean>} false if it was cancelled */
export function countIn() {
  return new Promise((resolve) => {
    let count = 3;
    const timer = setInterval(next, 1000);
    function next() {
      if (count === 0) return dialog().close("go");
      required("#count-in output").textContent = String(count--);
      sound(["count"]);
    }
    dialog().returnValue = "";
    dialog().onclose = () => {
      clearInterval(timer);
      resolve(dialog().returnValue === "go");
    };
    dialog().showModal();
    next();
  });
}

export function cancelCountIn() {
  dialog().close();
}

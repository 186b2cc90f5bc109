// Hides the tiles of the recipe book that a player may not pick. Identical tiles are shown once.
import { all } from "/assets/dom.js";
import { onRender } from "/assets/patch.js";

onRender(() => {
  for (const choice of all("[data-allowed]")) {
    const shown = new Set();
    choice.querySelectorAll("button").forEach((tile, index) => {
      tile.hidden = choice.dataset.allowed?.[index] !== "1" || shown.has(tile.value);
      if (!tile.hidden) shown.add(tile.value);
    });
  }
});

// A browser cannot send a file that has changed since it was chosen, so clear the choice after each upload.
addEventListener("submit", ({ target }) => {
  const file = target instanceof HTMLFormElement && target.querySelector("#import [type=file]");
  if (file instanceof HTMLInputElement) setTimeout(() => (file.value = ""));
});

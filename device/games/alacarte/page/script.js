// Shows, of the whole recipe book, the tiles that a player may pick. Two alike are shown once.
import { all } from "/assets/dom.js";
import { onPicture } from "/assets/patch.js";

onPicture(() => {
  for (const choice of all("[data-allowed]")) {
    const shown = new Set();
    choice.querySelectorAll("button").forEach((tile, index) => {
      tile.hidden = choice.dataset.allowed?.[index] !== "1" || shown.has(tile.value);
      if (!tile.hidden) shown.add(tile.value);
    });
  }
});

// A browser cannot send a file that has changed since it was chosen, so each upload takes a new choice.
addEventListener("submit", ({ target }) => {
  const file = target instanceof HTMLFormElement && target.querySelector("#import [type=file]");
  if (file instanceof HTMLInputElement) setTimeout(() => (file.value = ""));
});

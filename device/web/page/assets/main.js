// Joins the page's parts. The box draws every picture; these scripts patch it in.
import { confirmClock, followClock, paintClock } from "./clock.js";
import { connect } from "./connection.js";
import { cancelCountIn } from "./countin.js";
import { required } from "./dom.js";
import { handleForms } from "./forms.js";
import { assistInputs } from "./inputs.js";
import { showKept, tellCorrected } from "./corrected.js";
import { patch } from "./patch.js";
import "./renew.js";
import { setUpSeat } from "./seat.js";
import { assistSetup } from "./setup.js";
import { buzz, sound } from "./sound.js";
import { setUpTablet } from "./tablet.js";
import { speakCues, warnOfTheTime } from "./warnings.js";
import { steadily } from "./steady.js";

const main = required("main");

// A new part of the game starts at the top of its picture.
const stage = () => main.querySelector("[data-stage]")?.getAttribute("data-stage");

// The emulated box has its own buzzer.
const sounds = document.body.dataset.view !== "box";

setUpTablet();
if (sounds) warnOfTheTime();
handleForms(main);
assistInputs(main);
assistSetup(main);
setUpSeat(main);
showKept();

connect(document.body.dataset.view ?? "", {
  view(html) {
    const before = stage();
    steadily(() => {
      patch(main, html);
      if (stage() !== before) main.scrollIntoView();
      paintClock();
    });
    buzz(main.querySelector("[data-buzzing]") !== null);
  },
  tick(tick) {
    followClock(tick);
    required("#not-saving").hidden = tick.saving;
    if (tick.running) cancelCountIn();
    if (tick.news) required("#news").textContent = tick.news;
    if (tick.corrected) tellCorrected(tick.corrected);
    if (sounds) sound(tick.cues);
    speakCues(tick.cues);
  },
  status(online) {
    required("#offline").hidden = online;
    document.body.classList.toggle("offline", !online);
    confirmClock(online);
  },
  opening() {
    confirmClock(false);
    buzz(false);
  },
});

main.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-fills-screen]")) {
    document.body.classList.toggle("filled");
  }
});

document.querySelector("[data-prints]")?.addEventListener("click", () => window.print());

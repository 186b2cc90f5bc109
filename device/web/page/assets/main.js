// The entry point. The box renders all the HTML, and these scripts patch it into the page.
import { confirmClock, followClock, paintClock } from "./clock.js";
import { connect } from "./connection.js";
import { cancelCountIn } from "./countin.js";
import { required } from "./dom.js";
import { handleForms } from "./forms.js";
import { enhanceInputs } from "./inputs.js";
import { showStoredCorrection, announceCorrection } from "./corrected.js";
import { patch } from "./patch.js";
import "./autorefresh.js";
import { setUpSeat } from "./seat.js";
import { enhanceSetup } from "./setup.js";
import { buzz, sound } from "./sound.js";
import { setUpTablet } from "./tablet.js";
import { speakCues, startTimeWarnings } from "./warnings.js";
import { trackShifts } from "./tapguard.js";

const main = required("main");

// The page scrolls to the top when the game enters a new stage.
const stage = () => main.querySelector("[data-stage]")?.getAttribute("data-stage");

// The emulated box has its own buzzer.
const sounds = document.body.dataset.view !== "box";

setUpTablet();
if (sounds) startTimeWarnings();
handleForms(main);
enhanceInputs(main);
enhanceSetup(main);
setUpSeat(main);
showStoredCorrection();

connect(document.body.dataset.view ?? "", {
  view(html) {
    const before = stage();
    trackShifts(() => {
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
    if (tick.corrected) announceCorrection(tick.corrected);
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

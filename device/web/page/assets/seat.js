// Identifies this phone and its player. The box sends the same HTML to all phones,
// and this script shows the parts that are meant for this one.
import { all } from "./dom.js";
import { onRender } from "./patch.js";

// The longest that browsers keep a cookie.
const cookieSeconds = 400 * 24 * 60 * 60;
// The seat number of a shared device.
const shared = "0";

/** @type {string | undefined} */
let lastSeat;

/** @param {string} name */
function cookie(name) {
  const pair = document.cookie.split("; ").find((each) => each.startsWith(`${name}=`));
  return pair?.slice(name.length + 1);
}

/**
 * @param {string} name
 * @param {string} value
 */
function setCookie(name, value) {
  if (cookie(name) !== value) document.cookie = `${name}=${value}; path=/; max-age=${cookieSeconds}; samesite=lax`;
}

/** @param {string} name */
function radios(name) {
  return [...document.querySelectorAll("input")].filter((input) => input.name === name);
}

/** @param {HTMLElement} main */
export function setUpSeat(main) {
  if (!cookie("phone")) setCookie("phone", [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join(""));
  main.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.name === "seat")) return;
    remember(target);
    personalise();
  });
  main.addEventListener("formdata", addPlayer);
  onRender(personalise);
}

function personalise() {
  const phone = cookie("phone");
  for (const element of all("[data-for]")) element.hidden = element.dataset.for !== phone;
  for (const element of all("[data-not-for]")) element.hidden = element.dataset.notFor === phone;

  const own = ownSeat();
  if (own) remember(own);
  else if (gameID()) setCookie("seat", "");
  for (const seat of radios("seat")) seat.checked = seat === own;
  document.querySelector("#seating")?.classList.toggle("unanswered", !own);
  if (own?.value !== lastSeat || !radios("whose").some((player) => player.checked)) choosePlayer(own?.value ?? shared);
  lastSeat = own?.value;
}

function gameID() {
  return document.querySelector("#seating")?.getAttribute("data-game");
}

// A phone follows its player's name to another seat or game, and keeps its seat if the name there is corrected.
function ownSeat() {
  const seats = radios("seat");
  const named = seats.filter((seat) => encodeURIComponent(seat.dataset.name ?? "") === cookie("player"));
  const taken = seats.find((seat) => `${gameID()}.${seat.value}` === cookie("seat"));
  return named.length === 1 ? named[0] : taken;
}

/** @param {HTMLInputElement} seat */
function remember(seat) {
  setCookie("seat", `${gameID()}.${seat.value}`);
  setCookie("player", encodeURIComponent(seat.dataset.name ?? ""));
}

/** @param {string} seat */
function choosePlayer(seat) {
  for (const player of radios("whose")) player.checked = player.value === seat;
}

/**
 * Adds the chosen player to a move. A player's own phone then goes back to that player; a shared one keeps the choice.
 * @param {FormDataEvent} event
 */
function addPlayer({ target, formData }) {
  if (!(target instanceof Element && target.closest("[data-for-player]"))) return;
  const own = ownSeat()?.value ?? shared;
  const seat = radios("whose").find((player) => player.checked)?.value ?? own;
  if (seat !== shared) formData.set("n.player", seat);
  if (own !== shared) choosePlayer(own);
}

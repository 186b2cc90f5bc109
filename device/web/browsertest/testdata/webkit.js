// Finds an element for WebDriver, and throws until there is one. To be tapped, it must
// have stayed in place for long enough that the page accepts the tap.
(selector, text, toTap) => {
  const deliberateMS = 700;
  const found = [...document.querySelectorAll(selector)].find((element) => element.checkVisibility() && element.textContent.includes(text));
  if (!found) throw new Error(`no ${selector} shows "${text}" in: ${document.body.innerText}`);
  if (!toTap) return found;

  found.scrollIntoView({ block: "center" });
  const sight = [document.readyState, document.querySelector("#play-area")?.dataset.revision, found.getBoundingClientRect().top].join();
  if (globalThis.aimed?.found !== found || aimed.sight !== sight) globalThis.aimed = { found, sight, since: performance.now() };
  if (performance.now() - aimed.since < deliberateMS) throw new Error(`${selector} has only just appeared`);
  globalThis.aimed = undefined;
  return found;
}

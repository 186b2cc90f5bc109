// Picks buttons for hurried taps, and counts how the page responds to them. It is
// loaded before the page's scripts, so their guard cannot hide a click from it.
(() => {
  const move = 'form[action="/page/moves"]:valid:not(:has([name=question]), [data-count-in], #undo-bar *, #preview *, #dial *)';
  const moveButton = `${move} button:not([type], [data-confirm], [data-needs-choice], :disabled)`;
  const tally = { Taps: 0, Ignored: 0, Refused: 0, Aimed: [] };
  const message = () => document.querySelector("#message");

  let tapped = null;
  addEventListener("click", ({ target }) => (tapped = target.closest(moveButton)) && tally.Taps++, true);

  // A tap that is ignored flashes its button.
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...args) {
    if (this === tapped) queueMicrotask(() => message().checkVisibility() && tally.Ignored++);
    return animate.apply(this, args);
  };

  // One that the box refuses adds a line, which starts with its button's name.
  let lines = 0;
  addEventListener("load", () => {
    new MutationObserver(() => {
      const now = message().textContent.split(" – ").length - 1;
      if (now > lines && message().checkVisibility()) tally.Refused += now - lines;
      lines = now;
    }).observe(message(), { childList: true });
  });

  Object.assign(globalThis.probe, {
    tally: () => tally,
    // aimAtAny does not wait for the page to hold still.
    aimAtAny(chance) {
      const buttons = [...document.querySelectorAll(moveButton)].filter((button) => button.checkVisibility());
      const button = buttons[Math.floor(chance * buttons.length)];
      button.scrollIntoView({ block: "center", behavior: "instant" });
      const { left, top, width, height } = button.getBoundingClientRect();
      const at = { X: left + width / 2, Y: top + height / 2 };
      const { "t.move": name, settled } = Object.fromEntries([...button.form.querySelectorAll("[type=hidden]")].map((input) => [input.name, input.value]));
      tally.Aimed.push(name ?? JSON.parse(settled ?? button.value).move);
      return at;
    },
  });
})();

// Assembles a view's HTML from cached fragments. The box sends only those that this page lacks.

// Evict a fragment that this many renders have not used. The box relies on the same figure.
const keptRenders = 64;

/** @type {Map<string, {html: string, lastUsed: number}>} */
const fragments = new Map();
let renders = 0;

/**
 * @param {string} update fragments, each after <!--=ID-->, of which the last is the root
 * @returns {string} the whole view
 */
export function assemble(update) {
  const pieces = update.split(/<!--=(\w+)-->/);
  for (let i = 1; i < pieces.length; i += 2) fragments.set(pieces[i], { html: pieces[i + 1], lastUsed: renders });
  renders++;
  const html = expand(pieces[pieces.length - 2]);
  for (const [id, fragment] of fragments) if (renders - fragment.lastUsed > keptRenders) fragments.delete(id);
  return html;
}

/**
 * @param {string} id
 * @returns {string}
 */
function expand(id) {
  const fragment = fragments.get(id);
  if (!fragment) throw new Error(`the view lacks its fragment ${id}`);
  fragment.lastUsed = renders;
  return fragment.html.replace(/<!--#(\w+)-->/g, (_, inner) => expand(inner));
}

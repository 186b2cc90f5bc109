// Puts a picture together from its fragments. The box sends each only while this page lacks it.

// Evict a fragment that this many renders have not used. The box relies on the same figure.
const keptRenders = 64;

/** @type {Map<string, {html: string, shown: number}>} */
const fragments = new Map();
let pictures = 0;

/**
 * @param {string} news fragments, each after <!--=ID-->, of which the last is the picture
 * @returns {string} the whole picture
 */
export function assemble(news) {
  const pieces = news.split(/<!--=(\w+)-->/);
  for (let i = 1; i < pieces.length; i += 2) fragments.set(pieces[i], { html: pieces[i + 1], shown: pictures });
  pictures++;
  const html = expand(pieces[pieces.length - 2]);
  for (const [id, fragment] of fragments) if (pictures - fragment.shown > keptRenders) fragments.delete(id);
  return html;
}

/**
 * @param {string} id
 * @returns {string}
 */
function expand(id) {
  const fragment = fragments.get(id);
  if (!fragment) throw new Error(`the picture lacks its fragment ${id}`);
  fragment.shown = pictures;
  return fragment.html.replace(/<!--#(\w+)-->/g, (_, inner) => expand(inner));
}

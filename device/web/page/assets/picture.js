// Puts a picture together from its parts. The box sends each only while this page lacks it.

// The box counts on a part being kept for this many pictures after the last that held it.
const keptPictures = 64;

/** @type {Map<string, {html: string, shown: number}>} */
const parts = new Map();
let pictures = 0;

/**
 * @param {string} news parts, each after <!--=ID-->, of which the last is the picture
 * @returns {string} the whole picture
 */
export function assemble(news) {
  const pieces = news.split(/<!--=(\w+)-->/);
  for (let i = 1; i < pieces.length; i += 2) parts.set(pieces[i], { html: pieces[i + 1], shown: pictures });
  pictures++;
  const html = expand(pieces[pieces.length - 2]);
  for (const [id, part] of parts) if (pictures - part.shown > keptPictures) parts.delete(id);
  return html;
}

/**
 * @param {string} id
 * @returns {string}
 */
function expand(id) {
  const part = parts.get(id);
  if (!part) throw new Error(`the picture lacks its part ${id}`);
  part.shown = pictures;
  return part.html.replace(/<!--#(\w+)-->/g, (_, inner) => expand(inner));
}

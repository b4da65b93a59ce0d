// TeX from a pack as MathML. The text may be anyone's, so it gets to set formulas and nothing else.
import temml from 'temml';
import 'temml/dist/Temml-Local.css';

const REFUSED = new RegExp(
  [
    // These define commands, which could grow without end.
    /\\(?:[egx]?def|let|futurelet|global|(?:new|renew|provide)command|definecolor)(?![a-z])/,
    // These name a place in the page, or link to one.
    /\\(?:label|tag|(?:eq)?ref)(?![a-z])/,
    // These hide how deep a formula is. A percent sign starts a comment, and plain text keeps it.
    /\\(?:verb|(?:[be]|begin|end)group)|(?<!\\)(?:\\\\)*%/,
    // Of the other environments, some make as many columns as they are told to.
    /\\begin(?!\s*\{(?:[pbBvV]?matrix|smallmatrix|[dr]?cases|array|aligned|gathered)\*?\})/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

const SIZES =
  'tiny sixptsize Tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge';

/** Colours and sizes are dropped, and what they apply to is kept. */
const UNSTYLED: Readonly<Record<string, string>> = {
  '\\color': '\\@secondoftwo{#1}\\relax',
  '\\textcolor': '\\@secondoftwo',
  '\\colorbox': '\\@secondoftwo{#1}\\fbox',
  '\\fcolorbox': '\\@secondoftwo{#1#2}\\fbox',
  ...Object.fromEntries(SIZES.split(' ').map((size) => [`\\${size}`, '\\relax'])),
};

/** The largest space or rule, in ems and in points. */
const MAX_SIZE: [number, number] = [4, 48];

/** Some commands build their argument several times, so the work multiplies with each one that is nested. */
const MAX_DEPTH = 6;

function isShallow(tex: string): boolean {
  let depth = 0;
  for (const [token] of tex.matchAll(/\\.|[{}]/gs)) {
    if (token === '{' && ++depth > MAX_DEPTH) return false;
    if (token === '}') depth--;
  }
  return true;
}

/** A formula's element, or nothing if its TeX is mistaken or asks for more than a formula needs. */
export function typeset(tex: string): Element | undefined {
  if (REFUSED.test(tex) || !isShallow(tex)) return undefined;
  const holder = document.createElement('span');
  try {
    // Without `trust`, links, pictures, ids, classes and styles are errors.
    temml.render(tex, holder, {
      throwOnError: true,
      wrap: 'tex',
      maxSize: MAX_SIZE,
      macros: { ...UNSTYLED },
    });
  } catch {
    return undefined;
  }
  return holder.firstElementChild ?? undefined;
}

// TeX from a pack as MathML. The text may be anyone's, so it gets to set formulas and nothing else.
import temml from 'temml';
import 'temml/dist/Temml-Local.css';

/** Commands that define others, which could grow without end, or that name or link to a place. */
const REFUSED =
  /\\(?:[egx]?def|let|futurelet|global|(?:new|renew|provide)command|definecolor|label|tag|(?:eq)?ref)(?![a-z])/;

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

/** A browser's time to lay out nested brackets grows much faster than their depth. */
const MAX_DEPTH = 24;

function depthOf(element: Element): number {
  return 1 + Math.max(0, ...Array.from(element.children, depthOf));
}

/** A formula's element, or nothing if its TeX is mistaken or asks for more than a formula needs. */
export function typeset(tex: string): Element | undefined {
  if (REFUSED.test(tex)) return undefined;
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
  return depthOf(holder) > MAX_DEPTH ? undefined : (holder.firstElementChild ?? undefined);
}

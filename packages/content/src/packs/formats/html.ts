import { compile, type DomNode, type FormatCallback } from 'html-to-text';
import { withoutEmbeddedFiles } from './bulk.ts';

const PLAIN = '0123456789+-−=()n';

function textIn(node: DomNode): string {
  return node.type === 'text'
    ? (node.data ?? '')
    : ((node.children as DomNode[] | undefined) ?? []).map(textIn).join('');
}

/** Raised or lowered text in Unicode's small signs, or else after `^` or `_`, so that 2³ is never 23. */
function script(small: string, sign: string): FormatCallback {
  return (element, _walk, builder) => {
    const text = textIn(element).trim();
    const signs = Array.from(text, (each) => small[PLAIN.indexOf(each)]);
    const isOrdinal = /^(?:st|nd|rd|th|er|[ºª°®™])$/.test(text);
    const spelt = isOrdinal ? text : text.length > 1 ? `${sign}(${text})` : sign + text;
    builder.addInline(signs.includes(undefined) ? spelt : signs.join(''));
  };
}

const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const CELL = { prefix: ' | ', suffix: '' };

/** Longer HTML is left as it is, and so is past the limit on a text. */
const LONGEST_HTML = 100_000;

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  formatters: { sup: script('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', '^'), sub: script('₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ', '_') },
  selectors: [
    { selector: 'sup', format: 'sup' },
    { selector: 'sub', format: 'sub' },
    { selector: 'a', format: 'inline' },
    { selector: 'pre', options: LINE },
    { selector: 'table', format: 'block', options: LINE },
    { selector: 'td + td', format: 'inlineSurround', options: CELL },
    { selector: 'th + th', format: 'inlineSurround', options: CELL },
    { selector: 'th + td', format: 'inlineSurround', options: CELL },
    { selector: 'ul', options: { ...LINE, itemPrefix: '• ' } },
    { selector: 'ol', options: LINE },
    ...['p', 'tr', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
      selector,
      format: 'block',
      options: LINE,
    })),
    ...['img', 'audio', 'video', 'script', 'style'].map((selector) => ({
      selector,
      format: 'skip',
    })),
  ],
});

/** What a reader would see of some HTML, without its pictures. */
export function htmlToText(html: string): string {
  const light = withoutEmbeddedFiles(html);
  return light.length <= LONGEST_HTML && /[<&\n]/.test(light) ? convert(light) : light;
}

export function hasMedia(html: string): boolean {
  return /<(?:img|audio|video|iframe|object|svg)\b/i.test(html);
}

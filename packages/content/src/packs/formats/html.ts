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

/** MathML on one line, so that a half is never 12. */
function mathIn(node: DomNode): string {
  if (node.type === 'text') return (node.data ?? '').trim();
  if (node.name?.startsWith('annotation')) return '';
  const parts = ((node.children as DomNode[] | undefined) ?? []).map(mathIn).filter(Boolean);
  const grouped = (part = ''): string => (/^(?:[\d.,]+|.)$/u.test(part) ? part : `(${part})`);
  const [first, second, third] = parts.map(grouped);
  const shapes: Partial<Record<string, string>> = {
    mfrac: `${first ?? ''}/${second ?? ''}`,
    msup: `${first ?? ''}^${second ?? ''}`,
    msub: `${first ?? ''}_${second ?? ''}`,
    msubsup: `${first ?? ''}_${second ?? ''}^${third ?? ''}`,
    mroot: `${first ?? ''}^(1/${second ?? ''})`,
    msqrt: `√${grouped(parts.join(''))}`,
    mfenced: `(${parts.join(', ')})`,
  };
  return shapes[node.name ?? ''] ?? parts.join('');
}

const math: FormatCallback = (element, _walk, builder) => {
  builder.addInline(mathIn(element));
};

const OPENING_TAG = /<(?=[a-z])(?:([\w:-]+)((?:[\s/](?:"[^"]*"|[^<>"])*)?)>)?/gi;
const OFTEN_UNCLOSED = /^(?:[biup]|[bh]r|li|t[dhr]|em|strong|span|div|font)$/i;

/** A parser would drop the end of `x<y` or of `List<String>`. */
function withSignsEscaped(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w:-]+/g));
  return html.replace(OPENING_TAG, (tag, name: string | undefined, rest: string | undefined) => {
    const isTag =
      name !== undefined &&
      (closed.has(name.toLowerCase()) ||
        (rest?.trim() ? /=|\/$/.test(rest) : OFTEN_UNCLOSED.test(name)));
    return isTag ? tag : `&lt;${tag.slice(1)}`;
  });
}

const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const CELL = { prefix: ' | ', suffix: '' };

/** Longer HTML is left as it is, and so is past the limit on a text. */
const LONGEST_HTML = 100_000;

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  formatters: {
    math,
    sup: script('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', '^'),
    sub: script('₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ', '_'),
  },
  selectors: [
    { selector: 'sup', format: 'sup' },
    { selector: 'sub', format: 'sub' },
    { selector: 'math', format: 'math' },
    { selector: 'span.multilang + span.multilang', format: 'inlineSurround', options: CELL },
    { selector: 'a', format: 'inline' },
    { selector: 'pre', options: LINE },
    { selector: 'table', format: 'block', options: LINE },
    { selector: 'td + td', format: 'inlineSurround', options: CELL },
    { selector: 'th + th', format: 'inlineSurround', options: CELL },
    { selector: 'th + td', format: 'inlineSurround', options: CELL },
    { selector: 'ul', options: { ...LINE, itemPrefix: '• ' } },
    { selector: 'ol', options: LINE },
    ...['p', 'blockquote', 'hr', 'tr', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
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
  return light.length <= LONGEST_HTML && /[<&\n]/.test(light)
    ? convert(withSignsEscaped(light))
    : light;
}

export function hasMedia(html: string): boolean {
  return /<(?:img|audio|video|iframe|object|svg)\b/i.test(html);
}

// School maths in TeX as one line of plain text. A command that is not known keeps its name, which
// is right for `\sin` and `\log`, and readable for the rest.

const SIGNS = new Map(
  `times:× cdot:· div:÷ pm:± mp:∓ le:≤ leq:≤ ge:≥ geq:≥ ne:≠ neq:≠ lt:< gt:> approx:≈ equiv:≡ sim:~
  infty:∞ to:→ rightarrow:→ leftarrow:← Rightarrow:⇒ Leftrightarrow:⇔ leftrightarrow:↔ in:∈ notin:∉
  subset:⊂ subseteq:⊆ cup:∪ cap:∩ emptyset:∅ forall:∀ exists:∃ neg:¬ land:∧ lor:∨ sum:∑ prod:∏ int:∫
  partial:∂ angle:∠ triangle:△ perp:⊥ parallel:∥ circ:° degree:° dots:… ldots:… cdots:… square:□
  alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε eta:η theta:θ lambda:λ mu:μ nu:ν pi:π rho:ρ
  sigma:σ tau:τ phi:φ varphi:φ psi:ψ omega:ω Gamma:Γ Delta:Δ Sigma:Σ Pi:Π Phi:Φ Omega:Ω
  left: right: displaystyle: limits: !:`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

const SCRIPTS = {
  '^': ['0123456789+-=()nxyi°', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿˣʸⁱ°'],
  _: ['0123456789+-=()nxi', '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙₓᵢ'],
} as const;

/** Commands that only change the look of their argument. */
const STYLES = /^(?:text\w*|math\w+|operatorname|mbox|ce)$/;

function bracketed(text: string): string {
  return /^(?:[\d.,]+|√?\p{L}|√\d+)[²³]?$/u.test(text) ? text : `(${text})`;
}

function script(sign: keyof typeof SCRIPTS, text: string): string {
  const [plain, small] = SCRIPTS[sign];
  const written = Array.from(text, (character) => small[plain.indexOf(character)]);
  return written.includes(undefined) ? sign + bracketed(text) : written.join('');
}

/** Takes tokens from the front of a list, and gives the text that they stand for. */
class TexReader {
  readonly #tokens: string[];

  constructor(tex: string) {
    this.#tokens = (tex.match(/\\[a-z]+|\\.|\s+|./gisu) ?? []).reverse();
  }

  readUntil(closing?: string): string {
    let text = '';
    for (let token = this.#tokens.pop(); token && token !== closing; token = this.#tokens.pop()) {
      const next = this.#read(token);
      // A whole number before a fraction must not run into it: 2 1/2.
      text += (token.endsWith('frac') && /\d$/.test(text) ? ' ' : '') + next;
    }
    return text;
  }

  #argument(): string {
    const token = this.#tokens.pop() ?? '';
    return /^\s/.test(token) ? this.#argument() : this.#read(token).trim();
  }

  #read(token: string): string {
    if (token === '{') return this.readUntil('}');
    if (token === '^' || token === '_') return script(token, this.#argument());
    if (!token.startsWith('\\')) return /^[\s~]/.test(token) ? ' ' : token;
    const name = token.slice(1);
    if (/^[dt]?frac$/.test(name)) {
      const fraction = `${bracketed(this.#argument())}/${bracketed(this.#argument())}`;
      // 1/2x would be read as 1/(2x).
      return /^[\p{L}(^]/u.test(this.#tokens.at(-1) ?? '') ? `(${fraction})` : fraction;
    }
    if (name === 'sqrt') {
      const hasDegree = this.#tokens.at(-1) === '[' && this.#tokens.pop();
      return `${hasDegree ? script('^', this.readUntil(']')) : ''}√${bracketed(this.#argument())}`;
    }
    if (STYLES.test(name)) return this.#read(this.#tokens.pop() ?? '');
    if (/^(?:[\\,;:]|q?quad)$/.test(name)) return ' ';
    const isCall = /^[a-z]/i.test(name) && this.#tokens.at(-1) === '{';
    return SIGNS.get(name) ?? (isCall ? `${name}(${this.#argument()})` : name);
  }
}

/** TeX as plain text: `\frac{1}{2}` becomes `1/2`, and `x^2` becomes `x²`. */
export function texToText(tex: string): string {
  return new TexReader(tex).readUntil().replace(/ +/g, ' ').trim();
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isRude } from '../src/rudeness/is-rude.ts';

const CONTENT = join(import.meta.dirname, '../../content/data');

function list(text: string): string[] {
  return text.trim().split(/\s*[,\n]\s*/);
}

test.each(
  Object.entries({
    words: 'puta, mierda, coño, culos, cabrones, pendeja, fuck, shit, asses, wanker, Big Dick',
    phrases: 'hijo de puta, la concha de tu madre, eres un idiota, suck my toe, Elver Galarga',
    'capitals and accents': 'PUTA, pUtA, CABRÓN, cabron, pütá, FÜCK, COÑO, con\u0303o',
    digits: 'put4, pu70, m13rd4, p3n3, cu1o, sh1t, 5h1t, a55, b00bs, s3x, b1tch, culo69, 123pene',
    signs: 'put@, $hit, a$$, sh!t, f*ck, f**k, p*ta, pvta, fvck, ¡culo!, _pene_, xX_culo_Xx',
    gaps: 'p u t a, P.U.T.A., f-u-c-k, pu ta, c u l o, s h 1 t, mier da, f uck, Ana p e n e, cu\u200blo',
    'repeated letters': 'puuuuta, fuuuuck, mierdaaaa, cuuulooo, asssss, shiiiit, ppeennee',
    'other alphabets': 'ｆｕｃｋ, 𝐩𝐮𝐭𝐚, ⓒⓤⓛⓞ, рutа, ꜱʜɪᴛ',
    'a name glued on': `anaputa, PutoLuis, juanculo, pedropene, IkerCulo, tomfuck, bobshit, culogordo
      Fuckface, Mariamierda, bigcock, ZoeBitch, lolazorra`,
    slurs: 'nigger, n1gga, faggot, maricón, sudaca, retard, paki, Hitler, nazi, KKK',
    emoji: '🖕, Leo 🖕🏽, 🍆, 💩, 👉👌, 👉🏻 👌🏻, 8===D, 卐',
  }),
)('catches %s', (_, texts) => {
  expect(list(texts).filter((text) => !isRude(text))).toEqual([]);
});

test.each(
  Object.entries({
    'first names': `Concha, Conchita, Kike, Analía, Analia, aNaLiA, Dick, Cassandra, Penélope, Pene-lope
      Titus, Fanny, Mónica, Anusha, Shital, Harshit, Akshita, Nigel, Lolita, Marika, Nazir, Nazia
      Phuc, Bich, Yoshito, Siriporn, Pornthip, Poornima, Hassan, Assia, Cumali, Willy, Randy, Tito
      Dildora, Shota, Pippa, Polly, Bob, Sexton, Спаса, Μαρία, 李明, محمد`,
    surnames: `Dickens, Dickinson, Hancock, Cockburn, Cummings, Butt, Coon, Van Dyke, Hooker, Wang
      Fukuda, Matsushita, Kinoshita, Dikshit, Caputo, Cipolla, Vergara, Peña, Pena, Morón, Negro
      Montenegro, Putin, Slutsky, Titian, Chris Hitchens`,
    'names told apart':
      'Ana L., Ana L, Anna L, Ana1, Ana 2, Mari C., J. K., Leo ❤️, Eva 🍑, Sam_2014',
    words: `Cono, año, computadora, cómputo, disputa, diputado, artículo, círculo, ampolla, canal, análisis
      martillo, heroína, trío, arsénico, Scunthorpe, Essex, Niger, Nigeria, class, assess, but, title
      cocktail, shiitake, Shiite, penne, grape, therapist, Uranus, Moby Dick, the pen is red, put a coin`,
    'numbers and sums': '455, 7175, 80085, 53x, 5 + 3x, XXX, b*h, 2*a*b, 3.14, ***',
  }),
)('lets %s through', (_, texts) => {
  expect(list(texts).filter(isRude)).toEqual([]);
});

test("refuses none of the arcade's own words but those of one regime", () => {
  const words = readdirSync(CONTENT, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.\w+$/.test(name))
    .flatMap((name) => readFileSync(join(CONTENT, name), 'utf8').match(/\p{L}+/gu) ?? []);
  const distinct = [...new Set(words)];
  expect(distinct.length).toBeGreaterThan(20_000);
  expect(distinct.filter(isRude).filter((word) => !/^(nazis?|hitler)$/i.test(word))).toEqual([]);
});

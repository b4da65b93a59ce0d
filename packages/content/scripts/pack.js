// Writes what `src/dictionary/unpack.ts` reads.

const DROP_NONE = 'A'.charCodeAt(0);

/**
 * @param {readonly string[]} words
 * @param {string} previous
 */
function asChanges(words, previous) {
  let packed = '';
  for (const word of words) {
    let shared = 0;
    while (shared < word.length && word[shared] === previous[shared]) shared++;
    packed += String.fromCharCode(DROP_NONE + previous.length - shared) + word.slice(shared);
    previous = word;
  }
  return packed;
}

/**
 * A rare word is stored as a change to a common one. Endings then repeat, and compress well.
 * @param {ReadonlyMap<string, readonly string[]>} families Each common word, with its rare ones.
 */
export function pack(families) {
  const stems = [...families.keys()].sort();
  return {
    common: asChanges(stems, ''),
    rare: stems.map((stem) => ` ${asChanges(families.get(stem) ?? [], stem)}`).join(''),
  };
}

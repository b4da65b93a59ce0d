import { categoryOption } from '../kit/common-options.ts';
import { localise, type Localised } from '../kit/messages.ts';
import type { Option } from '../kit/options.ts';
import { packFieldMessages } from './field-messages.ts';
import { categoriesOf, type StoredPack } from './pack.ts';

/** The value of the `pack` field that stands for the built-in content. No pack has it as its id. */
export const NO_PACK = 'built-in';

function untranslated(name: string): Localised {
  return localise(() => name);
}

/**
 * The fields of a set-up form, given the packs that the game can take. `pack` holds a pack's id. Once
 * one is chosen, `packCategory` takes the place of the game's own `category`.
 */
export function withPackFields(
  fields: Readonly<Record<string, Option>>,
  packs: readonly StoredPack[],
  chosen: StoredPack | undefined,
): Readonly<Record<string, Option>> {
  if (packs.length === 0) return fields;
  const pack: Option = {
    kind: 'choice',
    label: localise((language) => packFieldMessages[language].pack),
    initial: NO_PACK,
    choices: {
      [NO_PACK]: localise((language) => packFieldMessages[language].builtIn),
      ...Object.fromEntries(packs.map(({ id, name }) => [id, untranslated(name)])),
    },
  };
  if (!chosen) return { pack, ...fields };
  const categories = categoriesOf(chosen);
  const packCategory = categoryOption(
    Object.fromEntries(categories.map((name) => [name, untranslated(name)])),
  );
  const rest = Object.entries(fields).filter(([name]) => name !== 'category');
  return { pack, ...(categories.length > 1 && { packCategory }), ...Object.fromEntries(rest) };
}

/** The categories ticked in a form that this pack has: the form may hold another pack's. */
export function tickedCategories(pack: StoredPack | undefined, ticked: unknown): string[] {
  return pack && Array.isArray(ticked)
    ? categoriesOf(pack).filter((name) => ticked.includes(name))
    : [];
}

import type { GameId } from '../catalogue.ts';
import type { HintContext, HintView } from '../kit/coach.ts';
import type { Content } from '../kit/content.ts';
import { loadCoach } from './catalogue.ts';

/** The coach's hint for the move that is due in a view. In a session, call its `hint` first. */
export async function hintFor(
  game: GameId,
  view: object,
  content: Content,
  context: HintContext = {},
): Promise<HintView> {
  const coach = await loadCoach(game);
  const hint = await coach.hint?.(view, content, context);
  if (!hint) throw new RangeError(`There are no hints in ${game}`);
  const { text, ...rest } = hint;
  return {
    ...rest,
    say(language, draft) {
      const remark = draft === undefined ? undefined : coach.remark?.(view, draft);
      return [...text[language], ...(remark ? [remark[language]] : [])];
    },
  };
}

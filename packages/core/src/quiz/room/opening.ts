import type { AnyQuestion, PackQuestion } from '../../kit/question.ts';
import type { Random } from '../../kit/random.ts';
import { ok, type Problem, refuse, type Result } from '../../kit/result.ts';
import { pictureIdsOf } from '../../packs/pack.ts';
import { questionFromPack } from '../../questions/from-pack.ts';
import { shuffleAnswers } from '../../questions/shuffle.ts';
import { MOST_DUE_DAYS, type QuizOptions, type QuizPlan, type QuizWay } from '../terms.ts';
import { QUIZ_RULES, type QuizOpening } from './entries.ts';

const DAY_MS = 86_400_000;
const PICTURE_NAME_LENGTH = 26;

interface Circumstances {
  readonly now: number;
  readonly random: Random;
  /** The hash of the host's token, or else the teams on one screen. */
  readonly members: { readonly key: string } | { readonly teams: readonly string[] };
}

function dealQuestion(item: PackQuestion, shuffle: boolean, random: Random): AnyQuestion {
  // In their given order, the items of an `order` would be its answer.
  if (shuffle || item.type === 'order') return shuffleAnswers(questionFromPack(item), random);
  const { id, category, difficulty, explanation } = questionFromPack(item);
  return { ...item, id, category, difficulty, explanation };
}

function wayOf({ due, player }: QuizOptions, members: Circumstances['members']): QuizWay {
  if ('teams' in members) return 'teams';
  if (due !== undefined) return 'homework';
  return player === undefined ? 'live' : 'friends';
}

/** The first entry of a quiz's log, or the option that does not fit the others. */
export function openingOf(
  { title = '', language, questions: items, options = {} }: QuizPlan,
  { now, random, members }: Circumstances,
): Result<QuizOpening, Problem<'invalid', { field: string }>> {
  const { scoring = 'accuracy', shuffle = true, answers = 'after-due', player } = options;
  const way = wayOf(options, members);
  const due = options.due === undefined ? null : Date.parse(options.due);
  if (due !== null && !(way === 'homework' && due > now && due <= now + MOST_DUE_DAYS * DAY_MS))
    return refuse('invalid', { field: 'options.due' });
  if (player !== undefined && way !== 'friends')
    return refuse('invalid', { field: 'options.player' });

  const isTimed = way !== 'homework' && options.seconds !== 0;
  const questions = (shuffle ? random.shuffle(items) : items).map((item) => {
    const { seconds = options.seconds, ...question } = dealQuestion(item, shuffle, random);
    return { type: 'choice' as const, ...question, ...(isTimed && seconds && { seconds }) };
  });
  if (scoring === 'speed' && (way === 'teams' || questions.some(({ seconds }) => !seconds)))
    return refuse('invalid', { field: 'options.scoring' });

  const pictures = pictureIdsOf({ kind: 'questions', items });
  return ok({
    kind: 'quiz',
    rulesVersion: QUIZ_RULES,
    info: {
      kind: 'quiz',
      way,
      title,
      language,
      length: questions.length,
      due,
      scoring,
      standings: scoring === 'none' ? 'never' : (options.standings ?? 'always'),
      advance: options.advance ?? way === 'friends',
      nicknames: options.nicknames ?? false,
      answers,
    },
    questions,
    readingSeconds: options.readingSeconds ?? 0,
    pictures:
      way === 'teams'
        ? []
        : pictures.map((id) => ({ id, name: random.token(PICTURE_NAME_LENGTH) })),
    host: { key: 'key' in members ? members.key : '', name: player ?? '' },
    teams: 'teams' in members ? members.teams : [],
  });
}

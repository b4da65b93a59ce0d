import type { Random } from '../../kit/random.ts';
import { nicknameMessages } from './nickname-messages.ts';
import { memberNamed, type QuizState } from './state.ts';

const PLAIN_TRIES = 10;

/** A name that nobody in the room has. Only a crowd needs numbers. */
export function drawNickname(state: QuizState, random: Random): string {
  const { animals, qualities, nickname } = nicknameMessages[state.opening.info.language];
  for (let tries = 0; ; tries++) {
    const plain = nickname(random.pick(animals.split(' ')), random.pick(qualities.split(' ')));
    const name = tries < PLAIN_TRIES ? plain : `${plain} ${2 + random.below(tries)}`;
    if (!memberNamed(state, name)) return name;
  }
}

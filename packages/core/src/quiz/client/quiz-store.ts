import type { Arcade } from '../../arcade.ts';
import type { Clock } from '../../kit/calendar.ts';
import { removePicturesIfUnused } from '../../packs/pictures.ts';
import { Documents } from '../../storage/documents.ts';
import { quizKind, type StoredQuiz } from '../../storage/quiz.ts';
import { Kept } from './kept.ts';

/** The quizzes that this device hosts or has hosted. */
export class QuizStore {
  readonly #arcade: Arcade;
  readonly #clock: Clock;
  readonly #quizzes: Documents<StoredQuiz>;

  constructor(arcade: Arcade, clock: Clock) {
    this.#arcade = arcade;
    this.#clock = clock;
    this.#quizzes = new Documents(arcade.storage, quizKind);
  }

  /** The latest first. */
  async all(): Promise<StoredQuiz[]> {
    return (await this.#quizzes.readAll()).reverse();
  }

  read(id: string): Promise<StoredQuiz | undefined> {
    return this.#quizzes.read(id);
  }

  /** Files a quiz under a class, or under none. Resolves to whether that is stored. */
  file(quiz: StoredQuiz, className: string | null): Promise<boolean> {
    const kept = new Kept(this.#arcade, this.#clock, quizKind, quiz, true);
    kept.change({ className });
    return kept.save();
  }

  /** Removes a quiz and its marks from this device. Any room stays on its server. */
  remove({ id, pictures }: StoredQuiz): Promise<void> {
    const { storage } = this.#arcade;
    return storage.store.exclusive(async () => {
      await this.#quizzes.remove(id);
      await removePicturesIfUnused(storage, pictures);
    });
  }
}

interface Envelope<T> {
  readonly id: number;
  readonly content: T;
}

type Ask<Question, Answer> = (question: Question) => Promise<Answer | null>;

/**
 * Puts questions to a worker, which is started for the first of them. The answer is `null` if the
 * worker could not find one, as when its code failed to load.
 */
export function asking<Question, Answer>(start: () => Worker): Ask<Question, Answer> {
  const waiting = new Map<number, (answer: Answer | null) => void>();
  let worker: Worker | undefined;
  let asked = 0;

  function started(): Worker {
    const fresh = start();
    fresh.addEventListener('message', ({ data }: MessageEvent<Envelope<Answer | null>>) =>
      waiting.get(data.id)?.(data.content),
    );
    fresh.addEventListener('error', () => {
      worker = undefined;
      for (const answer of waiting.values()) answer(null);
    });
    return fresh;
  }

  return async (content) => {
    const id = asked++;
    try {
      return await new Promise((resolve) => {
        waiting.set(id, resolve);
        (worker ??= started()).postMessage({ id, content } satisfies Envelope<Question>);
      });
    } catch {
      return null;
    } finally {
      waiting.delete(id);
    }
  };
}

/** The worker's side of `asking`. */
export function answering(answer: (question: never) => Promise<unknown>): void {
  addEventListener('message', ({ data: { id, content } }: MessageEvent<Envelope<never>>) => {
    void answer(content)
      .catch(() => null)
      .then((found) => {
        postMessage({ id, content: found } satisfies Envelope<unknown>);
      });
  });
}

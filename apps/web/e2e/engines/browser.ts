/** What the games need of a browser. Presses are real pointer events, at a point of the window. */
export interface Browser {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page. It cannot use anything from outside itself. */
  evaluate<T, A extends unknown[]>(script: (...values: A) => T, ...values: A): Promise<T>;
  click(x: number, y: number): Promise<void>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1280, height: 900 };

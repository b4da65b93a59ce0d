/** How far a pointer must go before a press is a drag and no longer a tap. */
const DRAG_THRESHOLD_PX = 6;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface DragSteps {
  start?(): void;
  move?(to: Point): void;
  drop(at: Point): void;
}

/** Dragging by mouse, pen or finger. What is dragged must have `touch-action: none`. */
export class Drag {
  /** Where the pointer is, during a drag. */
  at: Point | undefined = $state.raw();

  /** Follows a press. If it stays put it is left to become a click. */
  begin(press: PointerEvent, steps: DragSteps): void {
    if (!press.isPrimary || press.button !== 0) return;
    const listening = new AbortController();
    const on = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      handle: (at: Point) => void,
    ): void => {
      const listener = ({ pointerId, clientX, clientY }: PointerEvent): void => {
        if (pointerId === press.pointerId) handle({ x: clientX, y: clientY });
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    const finish = (): void => {
      listening.abort();
      this.at = undefined;
    };

    on('pointermove', (to) => {
      if (!this.at && Math.hypot(to.x - press.clientX, to.y - press.clientY) < DRAG_THRESHOLD_PX)
        return;
      if (!this.at) steps.start?.();
      this.at = to;
      steps.move?.(to);
    });
    on('pointerup', (at) => {
      if (this.at) {
        swallowClick();
        steps.drop(at);
      }
      finish();
    });
    on('pointercancel', finish);
    // Chromium takes a brisk drag for a fling even where nothing scrolls, and drops the next tap.
    const preventFling = (event: Event): void => {
      if (this.at && event.cancelable) event.preventDefault();
    };
    addEventListener('touchmove', preventFling, { passive: false, signal: listening.signal });
  }
}

/** A mouse drag that ends where it began is also a click, which must not act a second time. */
function swallowClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const swallow = (event: Event): void => {
    event.stopPropagation();
  };
  const stop = (): void => {
    listening.abort();
  };
  addEventListener('click', swallow, options);
  // A busy browser handles input before timers, and the next press must keep its click.
  addEventListener('pointerdown', stop, options);
  setTimeout(stop);
}

/** The tag of the board cell under a point. */
export function cellAt({ x, y }: Point): string | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-cell]')?.dataset.cell;
}

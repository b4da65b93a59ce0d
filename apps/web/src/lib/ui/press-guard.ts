// The second half of a double press lands on whatever the first half has brought up: an unread
// question, a new game, or the button that uncovers the other person's fleet.
import { PRESS_GUARD_MS, PressGuard } from '@worldcraft/core';
import { onMount } from 'svelte';
import { afterNavigate } from '$app/navigation';

const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=file], [type=range])';

/** Pressed twice, these would make two moves. Those meant for that are marked `data-repeats`. */
const PRESSED_ONCE = ':is([data-cell], [data-phase] button):not([data-repeats])';
const ENTERED_ONCE = `${PRESSED_ONCE}, [data-phase] :is(input, [role=application])`;

/** Keys that press or type. The others only move the focus, a cursor or the page. */
const ACTING_KEY = /^(.|Enter|Backspace|Delete|Dead)$/u;

/** A click that comes later than this is no part of the press, as a screen reader's is not. */
const LONGEST_PRESS_MS = 500;

const guard = new PressGuard({ now: () => performance.now() });
let timer: ReturnType<typeof setTimeout> | undefined;
let hasBeenPressed = false;
/** When the press under way began, if it is ignored. Its click may come after the guard has ended. */
let ignoredAt: number | undefined;
let lastPress: { pressed: Element | string | null; cell?: string | null; time: number } | undefined;

/**
 * Ignores presses for a moment. A page that has only loaded has had no first press, so it is not
 * guarded unless the change is `unprompted`, as when time runs out under a finger.
 */
export function noteScreenChange({ unprompted = false } = {}): void {
  if (!hasBeenPressed && !unprompted) return;
  const { dataset } = document.documentElement;
  guard.noteScreenChange();
  dataset.guarded = '';
  clearTimeout(timer);
  timer = setTimeout(() => delete dataset.guarded, PRESS_GUARD_MS);
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function beginPress(event: Event, isIgnored: boolean): void {
  hasBeenPressed = true;
  ignoredAt = isIgnored ? performance.now() : undefined;
  if (isIgnored) event.stopPropagation();
}

/** Notes a press on a control, or of a key, and says whether it is the second half of a double one. */
function isRepeated(pressed: Element | string | null, cell?: string | null): boolean {
  const time = performance.now();
  const isSame = pressed !== null && pressed === lastPress?.pressed && cell === lastPress.cell;
  if (isSame && time - (lastPress?.time ?? 0) < PRESS_GUARD_MS) return true;
  lastPress = { pressed, cell, time };
  return false;
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat, ctrlKey, metaKey } = event;
  const isEnter = key === 'Enter';
  const isTyping = isEnter
    ? closest(event, 'textarea')
    : // The ASCII board passes what is typed on to its field.
      closest(event, /^(\S|Dead)$/u.test(key) ? `${TEXT_FIELDS}, [role=application]` : TEXT_FIELDS);
  const acts = ACTING_KEY.test(key) && !isTyping && (isEnter || !(ctrlKey || metaKey));
  const moves = isEnter
    ? closest(event, ENTERED_ONCE)
    : key === ' ' && closest(event, PRESSED_ONCE);
  const isIgnored =
    (acts && (guard.isActive || (repeat && isEnter))) || isRepeated(moves ? key : null);
  beginPress(event, isIgnored);
  // Space may still scroll. On a button it makes a click, which is ignored.
  if (isIgnored && isEnter) event.preventDefault();
}

function onPointer(event: PointerEvent): void {
  const control = closest(event, PRESSED_ONCE);
  const isIgnored = guard.isActive || isRepeated(control, control?.getAttribute('data-cell'));
  beginPress(event, isIgnored && !closest(event, TEXT_FIELDS));
}

/** For what a press goes on to cause: a change of focus, a click, or a dialog's dismissal. */
function onEffect(event: Event): void {
  const isIgnored = ignoredAt !== undefined && performance.now() - ignoredAt < LONGEST_PRESS_MS;
  const isEarly = event.type === 'click' && guard.isActive && !closest(event, TEXT_FIELDS);
  if (!isIgnored && !isEarly) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Guards every page against double presses. The layout calls it as it is created. */
export function installPressGuard(): void {
  afterNavigate(() => {
    noteScreenChange();
  });
  onMount(() => {
    addEventListener('keydown', onKey, true);
    addEventListener('pointerdown', onPointer, true);
    for (const type of ['mousedown', 'click', 'cancel']) addEventListener(type, onEffect, true);
  });
}

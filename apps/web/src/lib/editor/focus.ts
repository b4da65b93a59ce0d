import { flushSync } from 'svelte';

/** The question or the word. */
export const MAIN_FIELD = 'main';

/** The `data-field` of the control that has the focus. */
export function focusedField(): string | undefined {
  return document.activeElement?.getAttribute('data-field') ?? undefined;
}

/** Moves the focus at once, as a quick typist's next key is already on its way. */
export function focusField(name: string): void {
  flushSync();
  const field = [name, MAIN_FIELD]
    .map((each) => document.querySelector<HTMLElement>(`[data-field="${each}"]`))
    .find(Boolean);
  if (!field || field === document.activeElement) return;
  field.closest('details')?.setAttribute('open', '');
  field.focus();
  if (field instanceof HTMLTextAreaElement) field.selectionStart = field.value.length;
}

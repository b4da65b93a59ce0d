import type { Editor } from './editor.svelte.ts';
import { focusField } from './focus.ts';

/** On a Mac, Control with a letter moves the caret. */
export const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

const COMPOSING = 229;

/**
 * A key with its modifiers, such as `Mod+Shift+z`, where `Mod` is Control or Command. One that
 * belongs to an input method has no name.
 */
function chordOf(event: KeyboardEvent): string {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends a composition before its Enter, and marks that only so.
  if (event.isComposing || event.keyCode === COMPOSING) return '';
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const modifiers = {
    Mod: IS_APPLE ? metaKey : ctrlKey,
    Control: IS_APPLE && ctrlKey,
    Alt: altKey,
    Shift: shiftKey,
  };
  const held = Object.entries(modifiers).flatMap(([name, isHeld]) => (isHeld ? name : []));
  return [...held, key.length === 1 ? key.toLowerCase() : key].join('+');
}

/** What to do for each chord. A key with nothing to do keeps its usual effect. */
export type KeyMap = Readonly<Record<string, (() => void) | false | undefined>>;

export function handleKey(event: KeyboardEvent, keys: KeyMap): void {
  const chord = chordOf(event);
  const action = keys[chord];
  if (!action || event.defaultPrevented) return;
  event.preventDefault();
  // A key that is held down must not run on from the field or the row that it has just left.
  if (!(event.repeat && /^(Enter|Backspace|Delete)$/.test(chord))) action();
}

/** The keys that work anywhere in the editor. */
export function editorKeys(editor: Editor): KeyMap {
  const { at, kind } = editor.work;
  return {
    'Mod+z': editor.undo.bind(editor),
    'Mod+Shift+z': editor.redo.bind(editor),
    'Mod+y': editor.redo.bind(editor),
    'Mod+Enter': editor.add.bind(editor),
    'Mod+d': editor.duplicate.bind(editor),
    'Mod+e': focusField.bind(null, kind === 'words' ? 'clue' : 'explanation'),
    'Mod+s': () => void editor.autosave.sync(),
    PageUp: editor.show.bind(editor, at - 1),
    PageDown: editor.show.bind(editor, at + 1),
    'Alt+ArrowUp': editor.move.bind(editor, at - 1, at),
    'Alt+ArrowDown': editor.move.bind(editor, at + 1, at),
  };
}

<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { AnswerActions } from './answer-actions.ts';
  import { handleKey } from './keys.ts';

  interface Props {
    actions: AnswerActions;
    index: number;
    label: string;
    /** What it shows. */
    text: string;
    isOn: boolean;
    several: boolean;
    onfocused: (isFocused: boolean) => void;
  }

  /** Marks an answer as right. */
  const { actions, index, label, text, isOn, several, onfocused }: Props = $props();
</script>

<label class={{ several }}>
  <!-- A ticked checkbox that turned into a radio button would clear the others. -->
  {#key several}
    <input
      type={several ? 'checkbox' : 'radio'}
      name="right"
      aria-label={label}
      data-field="mark-{index}"
      checked={isOn}
      onchange={() => actions.mark(index)}
      onkeydown={(event) => handleKey(event, actions.markKeys())}
      onfocus={({ currentTarget }) => onfocused(currentTarget.matches(':focus-visible'))}
      onblur={() => onfocused(false)}
    />
  {/key}
  {text}
  {#if isOn}<span><Icon path={icons.check} size="0.8rem" /></span>{/if}
</label>

<style>
  label {
    position: relative;
    display: grid;
    flex: var(--mark-flex, none);
    place-items: center;
    min-width: 2.75rem;
    height: var(--mark-height, 2.75rem);
    border: 1.5px solid var(--edge);
    border-radius: 2rem;
    background: var(--sunken);
    font-weight: 700;
  }

  .several {
    border-radius: 0.6rem;
  }

  label:has(:checked) {
    border-color: var(--good);
    background: var(--good);
    color: var(--surface);
  }

  input {
    position: absolute;
    inset: -1.5px;
    width: calc(100% + 3px);
    height: calc(100% + 3px);
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  span {
    position: absolute;
    top: -0.3rem;
    right: -0.3rem;
    padding: 0.1rem;
    border: 1.5px solid var(--good);
    border-radius: 50%;
    background: var(--surface);
    color: var(--good);
    pointer-events: none;
  }
</style>

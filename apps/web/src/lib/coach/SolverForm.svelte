<script lang="ts">
  import type { Localised } from '@worldcraft/core';
  import type { Advice } from '@worldcraft/core/coach';
  import { app } from '$lib/app.svelte.ts';
  import { coachPageMessages } from './messages.ts';
  import ReplyButton from './ReplyButton.svelte';
  import type { SolverState } from './solver-state.svelte.ts';

  interface Props {
    told: SolverState;
    advice: Advice | undefined;
    /** Hangman begins with a reply alone: the word's length. */
    hasMove: boolean;
    /** Gives what is wrong with the row, if it was refused. */
    onadd: (move: string, reply: string) => Localised | undefined;
  }

  const { told, advice, hasMove, onadd }: Props = $props();
  const text = $derived(coachPageMessages[app.language]);
  const move = $derived(hasMove ? (told.move ?? advice?.best ?? '') : '');
  const reply = $derived(told.reply ?? advice?.likelyReply ?? '');
  /** It stands until the rows change. */
  let refused: { rows: readonly string[]; reason: Localised | undefined } | undefined =
    $state.raw();
  const reason = $derived(refused?.rows === told.rows ? refused.reason : undefined);

  function add(given: string): void {
    refused = { rows: told.rows, reason: onadd(move, given) };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    add(reply);
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="fields">
    {#if hasMove}<label>
        {text.move}<input
          class="input"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          bind:value={() => move, (typed) => (told.move = typed)}
        />
      </label>{/if}
    <label>
      {text.reply}<input
        class="input"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-invalid={reason !== undefined}
        bind:value={() => reply, (typed) => (told.reply = typed)}
      />
    </label>
    <button class="button primary">{text.add}</button>
  </div>
  {#if advice}<div class="cluster" role="group" aria-label={text.replies}>
      {#each advice.replies as each (each.reply)}<ReplyButton
          reply={each}
          onclick={() => add(each.reply)}
        />{/each}
    </div>{/if}
  <p role="alert">{reason?.[app.language]}</p>
</form>

<style>
  form {
    --gap: 0.6rem;
  }

  .fields {
    display: flex;
    gap: 0.5rem;
    align-items: end;
  }

  label {
    flex: 1;
    font-size: 0.875rem;
    font-weight: 700;
  }

  input {
    font-size: 1rem;
  }

  form .cluster {
    gap: 0.375rem;
  }

  p {
    color: var(--bad);
  }
</style>

<script lang="ts">
  import { explainPupilProblem, type QuizSummary } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { describeDue } from './due-messages.ts';
  import { pupilMessages } from './messages.ts';
  import type { Seating } from './seating.svelte.ts';
  import Stage from './Stage.svelte';

  /** A quiz from outside. Someone who is let back in can enter one that is locked or over. */
  const { seating, seen }: { seating: Seating; seen: QuizSummary } = $props();
  const { room, entrance } = $derived(seen);
  const { problem } = $derived(seating);
  const id = $props.id();
  const text = $derived(pupilMessages[app.language]);
  let name = $state('');
  let isReturning = $state(false);
  let field: HTMLElement | undefined = $state();
  const isOpen = $derived(entrance === 'open');
  const asksName = $derived(isReturning || (isOpen && !room.nicknames));
  const shutCode = $derived(entrance === 'over' ? 'quiz-over' : 'room-locked');

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await seating.join(asksName ? name : undefined);
    field?.focus();
  }

  $effect(() => field?.focus());
</script>

<Stage title={room.title || text[room.due ? 'homework' : 'quiz']} shapes="still">
  <p class="muted">
    {text.questions(room.length)}{room.due ? ` · ${describeDue(room.due, app.language)}` : ''}
  </p>
  <form class="panel stack" onsubmit={join}>
    {#if !isOpen}
      <p role="status">
        {room.due && entrance === 'over'
          ? `${text.closed}.`
          : explainPupilProblem({ code: shutCode, params: {} }, app.language)}
      </p>
    {/if}
    {#if asksName}
      <label for={id}>{text.name}</label>
      <input
        {id}
        class="input"
        autocomplete="off"
        autocapitalize="words"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={problem?.code.startsWith('name-')}
        aria-describedby="{id}-problem"
        bind:value={name}
        bind:this={field}
      />
    {:else if isOpen}<p>{text.nickname}</p>{/if}
    <div id="{id}-problem" class="problem" role="alert">
      {#if problem && (isOpen || problem.code !== shutCode)}
        <p><strong>{explainPupilProblem(problem, app.language)}</strong></p>
        {#if problem.code === 'name-taken'}<p>{text.askBack}</p>{/if}
      {/if}
    </div>
    {#if isOpen || isReturning}
      <button class="button primary" aria-disabled={seating.isJoining}>{text.join}</button>
    {/if}
  </form>
  <div class="cluster">
    {#each seating.seats as seat (seat.id)}
      <button class="button" onclick={() => seating.resume(seat)}>
        {text.continueAs(seat.name)}
      </button>
    {/each}
    {#if !asksName}
      <button class="button quiet" onclick={() => (isReturning = true)}>{text.returning}</button>
    {/if}
  </div>
</Stage>

<style>
  form {
    --gap: 0.6rem;

    width: 100%;
  }

  label,
  [role='status'] {
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1.25;
  }

  input,
  .primary {
    min-height: 3.5rem;
    font: 700 1.5rem var(--text);
    text-align: center;
  }

  .problem {
    font-size: 0.9375em;
    line-height: 1.25;
  }

  .problem:not(:has(p)) {
    position: absolute;
  }

  strong {
    color: var(--bad);
  }

  .cluster {
    justify-content: center;
    overflow-wrap: anywhere;
  }
</style>

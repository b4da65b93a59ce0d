<script lang="ts">
  import type { Problem } from '@worldcraft/core';
  import { explainQuizProblem, type HostAction, type QuizSnapshot } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import type { Controls } from './controls.svelte.ts';
  import { controlMessages } from './messages.ts';

  interface Props {
    controls: Controls;
    pupil: QuizSnapshot['roster'][number];
    isOpen: boolean;
    ontoggle: () => void;
  }

  const { controls, pupil, isOpen, ontoggle }: Props = $props();
  const { seat, name, removed, present, done } = $derived(pupil);
  const { way, length } = $derived(controls.info);
  const text = $derived(controlMessages[app.language]);
  let typed = $derived(name);
  let outcome: { kind: HostAction['kind']; refused?: Problem } | undefined = $state.raw();
  const problem = $derived(outcome?.refused && explainQuizProblem(outcome.refused, app.language));

  async function act(action: HostAction): Promise<void> {
    outcome = { kind: action.kind, refused: await controls.session.act(action) };
    // "Remove" and "Readmit" are one button.
    noteScreenChange();
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void act({ kind: 'rename', seat, name: typed });
  }
</script>

<li class={{ open: isOpen }}>
  <button
    class="row"
    aria-expanded={isOpen}
    disabled={seat === controls.now.seat}
    onclick={ontoggle}
  >
    <bdi class={{ removed }}>{name}</bdi>
    {#if removed}
      <span class="tag">{text.removed}</span>
    {:else if done !== undefined}
      <span class={['track', { finished: done === length }]}>
        <span style:width="{(100 * done) / length}%"></span>
      </span>
      <span class="done">{text.done(done, length)}</span>
    {:else if !present}
      <span class="tag away">{text.away}</span>
    {/if}
    {#if seat !== controls.now.seat}<Icon path={icons.sliders} />{/if}
  </button>
  {#if isOpen}
    <div class="stack actions">
      <form onsubmit={rename}>
        <Field label={text.name} bind:value={typed} aria-invalid={!!problem && typed !== name} />
        <button class="button">{text.rename}</button>
      </form>
      {#if way !== 'teams'}
        <div class="cluster">
          <button
            class="button"
            onclick={() => act({ kind: removed ? 'readmit' : 'remove', seat })}
          >
            {removed ? text.readmit : text.remove}
          </button>
          {#if !removed}
            <button class="button" onclick={() => act({ kind: 'release', seat })}>
              {text.release}
            </button>
          {/if}
        </div>
      {/if}
      <p role="status" class={{ problem }}>
        {problem ?? (outcome?.kind === 'release' ? text.released(name) : '')}
      </p>
    </div>
  {/if}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  .open {
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .row {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    width: 100%;
    min-height: 2.75rem;
    padding-inline: 0.6rem;
    text-align: left;
  }

  .row:disabled {
    cursor: default;
  }

  bdi {
    min-width: 0;
    margin-right: auto;
    overflow: hidden;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .removed {
    color: var(--muted);
    text-decoration: line-through;
  }

  .tag,
  .done {
    flex: none;
    color: var(--muted);
    font-size: 0.875rem;
  }

  .done {
    min-width: 3.75em;
    text-align: right;
  }

  .away {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--bad-soft);
    color: var(--bad);
    font-weight: 700;
  }

  .track {
    display: flex;
    flex: 0 0 22%;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  .track span {
    background: var(--accent);
    transition: width var(--slow);
  }

  .finished span {
    background: var(--good);
  }

  .actions {
    --gap: 0.4rem;

    padding: 0 0.6rem 0.4rem;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: end;
  }

  form > :global(div) {
    flex: 1 1 9rem;
  }

  form button {
    margin-bottom: 0.4rem;
  }

  .problem {
    color: var(--bad);
    font-weight: 700;
  }
</style>

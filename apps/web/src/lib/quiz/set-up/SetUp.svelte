<script lang="ts">
  import type { StoredPack } from '@worldcraft/core';
  import { explainQuizProblem, type QuizWay } from '@worldcraft/core/quiz';
  import { onMount, tick, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { invitingMessages } from '$lib/online/inviting/messages.ts';
  import Callout from '$lib/packs/Callout.svelte';
  import Select from '$lib/packs/Select.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { OFFERS } from './choices.ts';
  import DueDate from './DueDate.svelte';
  import type { QuizForm } from './form.svelte.ts';
  import { setUpMessages } from './messages.ts';
  import { Opener, type Place } from './opener.svelte.ts';
  import Options from './Options.svelte';
  import Source from './Source.svelte';
  import Teams from './Teams.svelte';
  import Ways from './Ways.svelte';

  interface Props {
    form: QuizForm;
    classes: readonly string[];
    onpick: (pack: StoredPack | undefined) => void;
  }

  const { form, classes, onpick }: Props = $props();
  const opener = new Opener(untrack(() => form));
  const text = $derived(setUpMessages[app.language]);
  const keyText = $derived(invitingMessages[app.language]);
  const { choices, options } = $derived(form);
  const { way } = $derived(choices);
  const lack = $derived(way === 'teams' ? undefined : opener.lack);
  const trouble = $derived(opener.isUnloaded ? text.unloaded : problemsAt('form')[0]);
  let element: HTMLFormElement | undefined = $state();

  onMount(() => {
    void opener.check();
    return () => opener.abandon();
  });

  function problemsAt(place: Place): string[] {
    const { refusal } = opener;
    return refusal?.place === place ? [explainQuizProblem(refusal.problem, app.language)] : [];
  }

  function pickWay(picked: QuizWay): void {
    choices.way = picked;
    void opener.check();
  }

  async function playInTeams(): Promise<void> {
    pickWay('teams');
    await tick();
    element?.querySelector<HTMLElement>(':checked')?.focus();
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await opener.open();
    await tick();
    element?.querySelector<HTMLElement>('[aria-invalid=true], .key input')?.focus();
  }
</script>

<svelte:window ononline={() => opener.check()} onoffline={() => opener.check()} />

<form
  class="panel stack"
  novalidate
  bind:this={element}
  oninput={() => (opener.refusal = undefined)}
  onsubmit={start}
>
  <Ways chosen={way} onpick={pickWay} />
  <Source {form} {onpick} />
  {#if way === 'teams'}
    <Teams {form} refusal={opener.refusal} />
  {:else if way === 'homework'}
    <div class="pair">
      <DueDate
        problem={problemsAt('due')[0]}
        bind:day={() => form.due, (day) => form.setDue(day)}
      />
      <Select
        label={text.answers}
        choices={OFFERS[way].answers.map((value) => ({ value, label: text.answerTimes[value] }))}
        value={options.answers}
        onpick={(value) => (options.answers = value)}
      />
    </div>
  {:else if way === 'friends'}
    <Field
      label={text.player}
      autocapitalize="words"
      problems={problemsAt('player')}
      bind:value={() => form.player, (typed) => (choices.player = typed)}
    />
  {/if}
  <Options {form} {classes} />

  {#if opener.key !== undefined && way !== 'teams'}
    <div class="key">
      <Field
        label={keyText.key}
        hint={explainQuizProblem({ code: 'bad-key', params: {} }, app.language)}
        problems={opener.isKeyWrong ? [keyText.wrongKey] : []}
        bind:value={() => opener.key ?? '', (typed) => (opener.key = typed)}
      />
    </div>
  {/if}
  {#if lack}
    <Callout>
      <p role="alert">{text.lacks[lack]}</p>
      <button type="button" class="button" onclick={playInTeams}>{text.playInTeams}</button>
    </Callout>
  {:else if trouble}
    <Callout tone="bad"><p role="alert">{trouble}</p></Callout>
  {/if}
  <button class="button primary" aria-disabled={opener.isBusy || lack === 'server'}>
    {opener.isBusy ? text.opening : text.start[way]}
  </button>
</form>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 0.75rem;
    align-items: start;
  }

  [type='button'] {
    justify-self: start;
  }

  .primary {
    min-height: 3.5rem;
    font: 700 clamp(1.125rem, 5.5vw, 1.375rem) / 1.15 var(--display);
  }
</style>

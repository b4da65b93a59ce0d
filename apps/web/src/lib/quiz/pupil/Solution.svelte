<script lang="ts">
  import { answerLetter } from '@worldcraft/core/questions';
  import { readGiven, type Reviewed, type SpreadRow } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from '$lib/questions/answer-messages.ts';
  import { questionMessages } from '$lib/questions/messages.ts';
  import RichText from '$lib/questions/RichText.svelte';
  import TypedKey from '$lib/questions/TypedKey.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { pupilMessages } from './messages.ts';
  import Tile from './Tile.svelte';

  interface Props {
    solved: Pick<Reviewed, 'key' | 'explanation' | 'result'>;
    language: string;
    /** What everyone answered, where that is shown here. */
    spread?: readonly SpreadRow[];
  }

  /** What was right and why, beside the answer that was given. */
  const { solved, language, spread = [] }: Props = $props();
  const { key, explanation, result } = $derived(solved);
  const text = $derived(answeringMessages[app.language]);
  const answer = $derived((result && readGiven(key, result.given)) ?? null);
  const chosen = $derived([answer].flat());
  const correct = $derived('correct' in key ? [key.correct].flat() : []);
  const isOrder = $derived(key.type === 'order');
  const isTyped = $derived(key.type === 'typed' || key.type === 'number');
  const isByOption = $derived(!isOrder && !isTyped && spread.length > 0);
  const most = $derived(Math.max(1, ...spread.map(({ count }) => count)));
  const listed = $derived(
    isOrder
      ? correct
      : [...key.answers.keys()].filter(
          (index) => isByOption || correct.includes(index) || chosen.includes(index),
        ),
  );

  function noteOn(index: number, place: number): string {
    const given = chosen.indexOf(index);
    if (isOrder) return given < 0 || given === place ? '' : text.yourPlace(given + 1);
    if (key.type === 'several' && result && correct.includes(index))
      return given < 0 ? text.missed : text.ticked;
    return given < 0 ? '' : text.yours;
  }
</script>

{#snippet votes(count: number)}
  <span class="votes" style:--share={count / most}>
    <span class="visually-hidden">{pupilMessages[app.language].votes}</span>
    {count}
  </span>
{/snippet}

<div class="stack solution">
  {#if isTyped}
    <TypedKey marked={{ ...key, chosen: answer, right: result?.right === true }} {language} />
  {:else}
    {#if isOrder}<p class="eyebrow">{text.rightOrder}</p>{/if}
    <ul class="stack">
      {#each listed as index, place (index)}
        {const isKey = $derived(correct.includes(index))}
        {const isWrong = $derived(!isKey && key.type !== 'poll' && chosen.includes(index))}
        <li>
          <Tile
            {index}
            text={key.answers[index] ?? ''}
            {language}
            note={noteOn(index, place)}
            faded={!isKey && key.type !== 'poll'}
          >
            {#if isOrder}<b>{place + 1}</b>
            {:else if isKey || isWrong}
              <span class={['mark', { key: isKey }]}>
                <Icon path={isKey ? icons.check : icons.close} />
              </span>
              <span class="visually-hidden">
                {questionMessages[app.language][isKey ? 'key' : 'wrong']}
              </span>
            {/if}
          </Tile>
          {#if isByOption}
            {@render votes(spread.find(({ given }) => given === answerLetter(index))?.count ?? 0)}
          {/if}
        </li>
      {/each}
    </ul>
  {/if}

  {#if !isByOption && spread.length > 0}
    <ul class="stack others">
      {#each spread as { given, right, count }, index (index)}
        <li>
          <span>
            {given}
            <Icon path={right ? icons.check : icons.close} />
            <span class="visually-hidden">
              {questionMessages[app.language][right ? 'key' : 'wrong']}
            </span>
          </span>
          {@render votes(count)}
        </li>
      {/each}
    </ul>
  {/if}

  {#if explanation}<p class="why" lang={language}><RichText text={explanation} /></p>{/if}
</div>

<style>
  .solution {
    --gap: 0.5rem;
    --cell-gap: 0.5rem;
  }

  li:has(.votes) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22%;
    gap: 0.4rem;
    align-items: center;
  }

  .others li > span:first-child {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: end;
    font-family: var(--mono);
    overflow-wrap: anywhere;
  }

  .mark {
    padding: 0.15em;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #b0261e;
    color: #fff;
  }

  .key {
    background: #1c6b3d;
  }

  b,
  .votes {
    font: 600 1.125em var(--mono);
  }

  .votes {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  .votes::before {
    content: '';
    width: calc(3px + var(--share) * (100% - 2.2em));
    height: 1.25rem;
    border-radius: 0.25rem;
    background: var(--accent);
    transform-origin: left;
    animation: grow 700ms ease-out;
  }

  .eyebrow {
    text-align: center;
  }

  .why {
    padding: 0.5rem 0.75rem;
    border-left: 4px solid var(--gold);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--gold) 16%, var(--surface));
    line-height: 1.3;
  }

  @keyframes grow {
    from {
      scale: 0 1;
    }
  }
</style>

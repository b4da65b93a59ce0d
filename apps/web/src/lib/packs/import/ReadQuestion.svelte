<script lang="ts">
  import type { ReadPack } from '@worldcraft/content/packs';
  import type { PackQuestion } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import QuestionPicture from '$lib/questions/QuestionPicture.svelte';
  import RichText from '$lib/questions/RichText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { importMessages } from './messages.ts';

  interface Props {
    item: PackQuestion;
    number: number;
    pictures: ReadPack['pictures'];
  }

  /** A question with all that was read of it. */
  const { item, number, pictures }: Props = $props();
  const text = $derived(importMessages[app.language]);
  const facts = $derived(
    [
      text.types[item.type ?? 'choice'],
      item.category,
      item.difficulty !== null && text.difficulty(item.difficulty),
      item.seconds !== undefined && `${item.seconds}\u00a0s`,
      item.points !== undefined && text.points(item.points),
      item.type === 'typed' && item.exact && text.exact,
      item.keepOrder && text.orderKept,
    ].filter(Boolean),
  );

  function isRight(index: number): boolean {
    if ('correct' in item) return [item.correct].flat().includes(index);
    return item.type === 'typed' || item.type === 'number';
  }
</script>

<div class="stack">
  <p class="eyebrow">{number}. {facts.join(' · ')}</p>
  <strong><RichText text={item.question} /></strong>
  {#if item.picture}<QuestionPicture
      description={item.picture.description}
      data={pictures?.[item.picture.id]}
    />{/if}
  <ul class="cluster">
    {#each item.answers as answer, index (index)}
      <li class={{ right: isRight(index) }}>
        {#if isRight(index)}
          <Icon path={icons.check} size="1em" /><span class="visually-hidden">{text.right}:</span>
        {:else if item.type === 'order'}
          <strong>{index + 1}.</strong>
        {/if}
        <RichText text={answer} />
        {#if item.type === 'number' && item.tolerance > 0}
          ± {item.tolerance.toLocaleString(app.language, { maximumSignificantDigits: 15 })}
        {/if}
      </li>
    {/each}
  </ul>
  {#if item.explanation}<p class="muted"><RichText text={item.explanation} /></p>{/if}
</div>

<style>
  .stack {
    --gap: 0.35rem;
  }

  .stack > :global(img) {
    max-height: 8rem;
  }

  ul {
    gap: 0.3rem;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    max-width: 100%;
    padding: 0.15rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--sunken);
  }

  li,
  .muted {
    font-size: 0.9375rem;
  }

  .right {
    background: var(--good-soft);
    color: var(--good);
    font-weight: 700;
  }
</style>

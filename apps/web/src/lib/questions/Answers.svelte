<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import type { AnswerProps } from './answering.ts';
  import ChoiceAnswer from './ChoiceAnswer.svelte';
  import { questionMessages } from './messages.ts';
  import RichText from './RichText.svelte';

  interface Props extends AnswerProps {
    /** Tells one question from the next, which starts with an empty field. */
    key: unknown;
    explanation?: string | null;
  }

  /** The controls that answer a question of any kind, and then its verdict. */
  const { key, explanation, ...props }: Props = $props();
  const { shown, marked, language } = $derived(props);
  const text = $derived(questionMessages[app.language]);
</script>

<div class="stack answers">
  {#if shown.type === 'choice' || shown.type === 'poll'}
    <ChoiceAnswer {...props} />
  {:else}
    {#await import('./ComposedAnswer.svelte') then { default: ComposedAnswer }}
      {#key key}<ComposedAnswer {...props} />{/key}
    {:catch}
      <p role="alert">{text.failed}</p>
    {/await}
  {/if}
</div>

{#if marked && marked.type !== 'poll'}
  <p class={['explanation', { right: marked.right, passage: explanation?.includes('\n') }]}>
    <strong>{marked.right ? text.right : marked.chosen === null ? text.late : text.wrong}</strong>
    <span lang={language}><RichText text={explanation ?? ''} /></span>
  </p>
{/if}

<style>
  .answers {
    --cell-gap: clamp(0.45rem, 1.5vw, 0.75rem);
  }

  .explanation {
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  .passage span {
    display: block;
    width: fit-content;
    margin: 0 auto;
    text-align: left;
  }

  strong {
    color: var(--bad);
  }

  .right strong {
    color: var(--good);
  }

  @media (height <= 30rem) and (width >= 40rem) {
    .answers {
      --across: 2;
      --cell-gap: 0.35rem;
    }
  }
</style>

<script lang="ts">
  import type { QuizSnapshot, Reviewed, SpreadRow } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import RichText from '$lib/questions/RichText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Picture from '../parts/Picture.svelte';
  import { pupilMessages } from './messages.ts';
  import Solution from './Solution.svelte';

  interface Props {
    solved: Reviewed;
    now: QuizSnapshot;
    streak?: number;
    spread?: readonly SpreadRow[];
    /** Whether it is one of a list, and not the screen's own. */
    listed?: boolean;
  }

  /** How one question went for whoever plays here. */
  const { solved, now, streak = 0, spread, listed }: Props = $props();
  const { question, result, number } = $derived(solved);
  const text = $derived(pupilMessages[app.language]);
  const language = $derived(now.info?.language ?? '');
  const verdict = $derived.by(() => {
    if (!result) return 'unanswered';
    if (result.right === null) return 'voted';
    return result.right ? 'right' : 'wrong';
  });
  const letterCount = $derived(
    [question.question, solved.explanation, ...question.answers].join('').length,
  );
  const roomy = $derived(
    !listed && !spread && !question.picture && question.answers.length <= 4 && letterCount < 200,
  );
  const ICONS = {
    right: icons.check,
    wrong: icons.close,
    voted: icons.check,
    unanswered: icons.minus,
  };
</script>

{#snippet words()}
  <span class="badge"><Icon path={ICONS[verdict]} /></span>
  <span class="words">{listed ? `${number}. ` : ''}{text[verdict]}</span>
  {#if result?.points}
    <span class="chip">
      +{result.points.toLocaleString(app.language)}
      <span class="visually-hidden">{text.points}</span>
    </span>
  {/if}
  {#if result?.right && streak > 1}<span class="chip streak">{text.streak(streak)}</span>{/if}
{/snippet}

<div class={['stack result', verdict, { listed, roomy, crowded: spread && letterCount > 220 }]}>
  {#if listed}
    <h3 class="verdict">{@render words()}</h3>
  {:else}
    <h1 class="verdict" tabindex="-1">{@render words()}</h1>
  {/if}
  <p class="question" lang={language}><RichText text={question.question} /></p>
  {#if question.picture && now.info?.way !== 'live'}<Picture
      picture={question.picture}
      {now}
    />{/if}
  <Solution {solved} {language} {spread} />
</div>

<style>
  .result {
    --gap: 0.6rem;
    --picture-height: 18svh;
    --tint: var(--sunken);
    --tone: var(--ink);

    width: min(100%, 38rem);
    margin: 0 auto;
    font-size: clamp(1rem, 2.6vmin, 1.25rem);
  }

  .crowded {
    --gap: 0.4rem;

    font-size: clamp(0.8125rem, 2.4vmin, 1.125rem);
  }

  .right {
    --tint: var(--good-soft);
    --tone: var(--good);
  }

  .wrong {
    --tint: var(--bad-soft);
    --tone: var(--bad);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 0.25em 0.4em;
    align-items: center;
    justify-content: center;
    padding: 0.5rem 0.75rem;
    border: 2px solid;
    border-radius: var(--radius-large);
    background: var(--tint);
    color: var(--tone);
    font-size: 1.6em;
  }

  .badge {
    padding: 0.1em;
    border-radius: 50%;
    background: var(--tone);
    color: var(--tint);
    animation: pop 500ms cubic-bezier(0.3, 1.8, 0.6, 1);
  }

  .chip {
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--mint);
    color: var(--soot);
    font: 700 0.65em/1.3 var(--text);
    animation: pop var(--slow) cubic-bezier(0.3, 1.5, 0.6, 1) 250ms backwards;
  }

  .streak {
    background: var(--gold);
    animation-delay: 500ms;
  }

  .question {
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }

  /* With little to say below it, the verdict takes the room. */
  .roomy .verdict {
    padding-block: 3svh;
  }

  .roomy .badge {
    margin: 0 calc(50% - 1.5em);
    font-size: 1.6em;
  }

  .roomy .words {
    width: 100%;
    text-align: center;
  }

  .listed .verdict {
    justify-content: start;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.125em;
  }

  .listed .question {
    text-align: left;
  }
</style>

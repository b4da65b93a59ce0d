<script lang="ts">
  import { type PackQuestion, seededRandom } from '@worldcraft/core';
  import {
    ANSWER_COUNTS,
    type AnyQuestion,
    findQuestionFault,
    questionFromPack,
    readableMaths,
    shuffleAnswers,
  } from '@worldcraft/core/questions';
  import { tick } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { answeringMessages } from './answer-messages.ts';
  import { takeFocus } from './answering.ts';
  import Answers from './Answers.svelte';
  import { questionMessages } from './messages.ts';
  import QuestionCard from './QuestionCard.svelte';
  import QuestionPicture from './QuestionPicture.svelte';
  import { Trial } from './trial.svelte.ts';

  /** A question as a pupil will see it, to be tried. An unfinished one can only be looked at. */
  const { item, picture }: { item: PackQuestion; picture?: string } = $props();
  const text = $derived(answeringMessages[app.language]);
  const isFinished = $derived(findQuestionFault(item) === undefined);
  /** Options stay where their writer put them, but items in order would give the answer away. */
  const question = $derived.by((): AnyQuestion => {
    // A row that was skipped may have more options than there are letters.
    const shown = item.answers.slice(0, ANSWER_COUNTS[item.type ?? 'choice'][1]);
    const dealt = questionFromPack({ ...item, answers: shown });
    return dealt.type === 'order' ? shuffleAnswers(dealt, seededRandom('preview')) : dealt;
  });
  let trial = $derived(new Trial(question));
  let answers: HTMLElement | undefined = $state();

  const verdict = $derived.by(() => {
    const { right, wrong } = questionMessages[app.language];
    if (!trial.marked) return '';
    return item.type === 'poll' ? text.noted : trial.marked.right ? right : wrong;
  });

  async function tryAgain(): Promise<void> {
    trial = new Trial(question);
    await tick();
    answers?.querySelector<HTMLElement>('input, button')?.focus();
  }
</script>

<div class="stack preview">
  <QuestionCard question={item.question || '…'}>
    {#snippet band()}
      <strong>{questionMessages[app.language].prompts[trial.shown.type]}</strong>
      <span>{item.category}</span>
    {/snippet}
    {#if item.picture}
      <QuestionPicture description={item.picture.description} data={picture} />
    {/if}
  </QuestionCard>
  <div class="stack" inert={!isFinished} bind:this={answers}>
    <Answers
      key={trial}
      shown={trial.shown}
      draft={trial.draft}
      table={trial}
      label={readableMaths(item.question)}
      marked={trial.marked}
      explanation={item.explanation}
    />
  </div>
  <p class={verdict === text.noted ? 'muted' : 'visually-hidden'} aria-live="polite">{verdict}</p>
  {#if trial.marked}
    <button type="button" class="button" onclick={tryAgain} {@attach takeFocus}>
      <Icon path={icons.again} />{text.again}
    </button>
  {/if}
</div>

<style>
  .preview {
    --colour: var(--cyan);
    --gap: 0.6rem;

    width: min(100%, 44rem);
    margin: 0 auto;
  }

  .button,
  p {
    justify-self: center;
  }
</style>

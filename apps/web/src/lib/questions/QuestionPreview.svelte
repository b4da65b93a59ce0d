<script lang="ts">
  import { type PackQuestion, seededRandom } from '@worldcraft/core';
  import {
    type AnyQuestion,
    findQuestionFault,
    questionFromPack,
    readableMaths,
    shuffleAnswers,
  } from '@worldcraft/core/questions';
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
    const dealt = questionFromPack(item);
    return dealt.type === 'order' ? shuffleAnswers(dealt, seededRandom('preview')) : dealt;
  });
  let trial = $derived(new Trial(question));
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
  <div class="stack" inert={!isFinished} aria-live="polite">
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
  {#if trial.marked}
    {#if item.type === 'poll'}<p class="muted">{text.noted}</p>{/if}
    <button
      type="button"
      class="button"
      onclick={() => (trial = new Trial(question))}
      {@attach takeFocus}
    >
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

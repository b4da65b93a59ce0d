<script lang="ts">
  import { describeRight } from '@worldcraft/core/questions';
  import {
    describeGiven,
    marksMessages,
    type ReportedPlayer,
    type ReportedQuestion,
  } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import Asked from './Asked.svelte';
  import { SIGNS, verdictOf } from './columns.ts';
  import { markOf } from './describing.ts';
  import { reportMessages } from './messages.ts';

  interface Props {
    player: ReportedPlayer;
    questions: readonly ReportedQuestion[];
    onclose: () => void;
  }

  /** One pupil's answers in full, for which a table has no room. */
  const { player, questions, onclose }: Props = $props();
  const words = $derived(marksMessages[app.language]);
</script>

<Modal title={player.name} {onclose}>
  <p><strong>{words.mark}: {markOf(player.percent, app.language)}</strong></p>
  <ol>
    {#each questions as question, index (index)}
      {const answer = $derived(player.answers[index])}
      {const verdict = $derived(answer ? verdictOf(question, answer.right) : undefined)}
      <li>
        <p><Asked number={index + 1} {question} /></p>
        <p class={['given', verdict]}>
          {#if verdict}
            <span role="img" aria-label={reportMessages[app.language].verdicts[verdict]}>
              {SIGNS[verdict]}
            </span>
          {/if}
          {answer ? describeGiven(question, answer.given) : words.noAnswer}
        </p>
        {#if question.marked && verdict !== 'right'}
          <p class="muted">{words.rightAnswer}: {describeRight(question)}</p>
        {/if}
      </li>
    {/each}
  </ol>
</Modal>

<style>
  li {
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
    line-height: 1.3;
  }

  .given {
    font-weight: 700;
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--bad);
  }
</style>

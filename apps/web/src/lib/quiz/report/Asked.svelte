<script lang="ts">
  import { describeAsked, marksMessages, type ReportedQuestion } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import RichText from '$lib/questions/RichText.svelte';

  /** A question's text, after its number. */
  const { number, question }: { number: number; question: ReportedQuestion } = $props();
</script>

<b>{marksMessages[app.language].shortNumber(number)}</b>
<RichText text={question.question.trim() || describeAsked(question, app.language)} />

<style>
  b {
    margin-right: 0.2em;
    color: var(--accent);
  }
</style>

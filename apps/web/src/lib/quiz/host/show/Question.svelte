<script lang="ts">
  import type { AskedQuestion, QuizView } from '@worldcraft/core/quiz';
  import type { Controls } from '../controls/controls.svelte.ts';
  import Fitted from './Fitted.svelte';
  import Meters from './Meters.svelte';
  import Outcome from './Outcome.svelte';
  import Prompt from './Prompt.svelte';
  import Tiles from './Tiles.svelte';
  import Voice from './Voice.svelte';

  interface Props {
    controls: Controls;
    view: QuizView;
    question: AskedQuestion;
  }

  /** One question, from its reading time to its reveal. */
  const { controls, view, question }: Props = $props();
  const { reveal, speak, number } = $derived(view);
  const { language } = $derived(controls.info);
</script>

<Meters {controls} {view} {question} />
<Fitted>
  {#if question.question || question.picture || speak}
    <Prompt {question} {language} now={controls.now} isAside={reveal !== undefined}>
      {#if speak}<Voice word={speak.text} language={speak.language} />{/if}
    </Prompt>
  {/if}
  {#if reveal}<Outcome {controls} {number} {reveal} />{/if}
  {#if question.answers.length > 0}<Tiles {question} {reveal} {language} />{/if}
</Fitted>

<script lang="ts">
  import type { QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Play from '../pupil/Play.svelte';
  import type { Controls } from './controls/controls.svelte.ts';
  import { controlMessages } from './controls/messages.ts';
  import NextButton from './controls/NextButton.svelte';
  import { quizTools } from './controls/tools.ts';
  import Tools from './controls/Tools.svelte';
  import Invitation from './Invitation.svelte';
  import { hostMessages } from './messages.ts';
  import Sheet from './Sheet.svelte';
  import Commonest from './show/Commonest.svelte';
  import { showMessages } from './show/messages.ts';
  import Names from './show/Names.svelte';
  import { stayAwake } from './stay-awake.ts';

  /** A host who plays: the lobby, and then a player's screen with the controls under it. */
  const { controls, view }: { controls: Controls; view: QuizView } = $props();
  const text = $derived(hostMessages[app.language]);
  const isTyped = $derived(view.question?.type === 'typed' || view.question?.type === 'number');
  const isArguable = $derived(view.reveal?.spread.some((row) => !row.right || row.accepted));
</script>

{#snippet bar()}
  <div class="bar" role="group" aria-label={controlMessages[app.language].controls}>
    <div class="tools"><Tools tools={quizTools(controls, view)} /></div>
    <NextButton {controls} isMinor={view.phase === 'question' && !view.paused} />
  </div>
{/snippet}

<div {@attach stayAwake}>
  {#if view.phase === 'lobby'}
    <Sheet {controls}>
      <div class="panel stack" data-phase="lobby"><Invitation {controls} /></div>
      <div class="panel stack">
        <h2 aria-live="polite">{text.joined(controls.players.length)}</h2>
        <Names players={controls.players} />
        {@render bar()}
      </div>
    </Sheet>
  {:else}
    <Play session={controls.session} />
    <div class="stack under">
      {#if view.reveal && isTyped && isArguable}
        <details class="panel">
          <summary>{showMessages[app.language].acceptOthers}</summary>
          <Commonest {controls} number={view.number} reveal={view.reveal} />
        </details>
      {/if}
      {@render bar()}
    </div>
  {/if}
</div>

<style>
  .under {
    --gap: 0.5rem;

    max-width: 36rem;
    margin: 1rem auto 0;
  }

  details {
    padding: 0 0.6rem;
  }

  details[open] {
    padding-bottom: 0.6rem;
  }

  summary {
    padding-block: 0.65rem;
    font-weight: 700;
    cursor: pointer;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }

  .bar > :global(*) {
    flex: 1 1 auto;
  }

  .tools {
    display: flex;
    justify-content: space-around;
  }

  .tools > :global(.button.quiet) {
    min-width: 2.25rem;
    padding-inline: 0;
  }
</style>

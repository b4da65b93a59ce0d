<script lang="ts">
  import type { Standings } from '@worldcraft/core/quiz';
  import { onMount } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import type { Controls } from '../controls/controls.svelte.ts';
  import { throwConfetti } from './confetti.ts';
  import Fitted from './Fitted.svelte';
  import { showMessages } from './messages.ts';
  import Podium from './Podium.svelte';
  import Score from './Score.svelte';
  import Shapes from './Shapes.svelte';

  /** The podium or, where nobody is ranked, what the class did together. */
  const { controls, standings }: { controls: Controls; standings?: Standings } = $props();
  const text = $derived(showMessages[app.language]);
  const hasWinner = $derived(standings?.top.some(({ score }) => score > 0));
  let together = $state(0);

  onMount(async () => {
    if (hasWinner) return;
    const report = await controls.session.report();
    if (report.ok) together = report.value.players.reduce((sum, { right }) => sum + right, 0);
  });
</script>

<Fitted>
  {#if standings && hasWinner}
    <Podium {standings} />
  {:else}
    <Shapes />
    <h2>{text.end}</h2>
    {#if together > 0}
      <p><strong><Score from={0} to={together} /></strong> {text.together(together)}</p>
    {/if}
    <p class="muted">{text.thanks}</p>
  {/if}
</Fitted>
{#if hasWinner || together > 0}<canvas {@attach throwConfetti}></canvas>{/if}

<style>
  h2,
  p {
    text-align: center;
  }

  h2 {
    font-size: min(6em, 14vw);
  }

  p {
    font-size: 1.9em;
  }

  strong {
    color: var(--gold);
    font: 700 2.2em var(--display);
  }

  canvas {
    position: fixed;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>

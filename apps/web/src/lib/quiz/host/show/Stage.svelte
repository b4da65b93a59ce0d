<script lang="ts">
  import type { QuizView } from '@worldcraft/core/quiz';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Controls } from '../controls/controls.svelte.ts';
  import { hostIcons } from '../controls/icons.ts';
  import { pressKey } from '../controls/keys.ts';
  import { leaveFullScreen, quizTools, screenTools } from '../controls/tools.ts';
  import { stayAwake } from '../stay-awake.ts';
  import Teams from '../teams/Teams.svelte';
  import ControlBar from './ControlBar.svelte';
  import Ending from './Ending.svelte';
  import Lobby from './Lobby.svelte';
  import { showMessages } from './messages.ts';
  import Question from './Question.svelte';
  import { playSoundtrack } from './soundtrack.svelte.ts';
  import Standings from './Standings.svelte';
  import TopBar from './TopBar.svelte';

  /** The projector. It takes the whole window, and all on it is sized from the window's size. */
  const { controls, view }: { controls: Controls; view: QuizView } = $props();
  const { phase, number, question, teams, standings, paused } = $derived(view);
  const tools = $derived([...quizTools(controls, view), ...screenTools(controls)]);

  /** A button that took the focus from a click would then take the clicker's Space too. */
  function keepFocusOffButtons(stage: HTMLElement): () => void {
    return on(stage, 'mousedown', (event) => {
      if (!(event.target instanceof Element) || !event.target.closest('button')) return;
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
  }

  playSoundtrack(() => controls.now);
  onMount(() => on(window, 'keydown', (event) => pressKey(event, controls, tools)));
  onMount(() => leaveFullScreen);
</script>

<div
  class="projector"
  data-phase={phase}
  data-number={number}
  {@attach stayAwake}
  {@attach keepFocusOffButtons}
>
  <TopBar {controls} {view} />
  <div class="scene">
    {#if phase === 'lobby'}
      <Lobby {controls} {view} />
    {:else if question}
      {#key number}<Question {controls} {view} {question} />{/key}
      {#if teams && phase !== 'reading'}
        {#key number}
          <Teams answers={controls.teams} {teams} {question} isOpen={phase === 'question'} />
        {/key}
      {/if}
    {:else if phase === 'standings' && standings}
      <Standings {standings} />
    {:else}
      <Ending {controls} {standings} />
    {/if}
    <div role="status" class={{ paused }}>
      {#if paused}<p><Icon path={hostIcons.pause} />{showMessages[app.language].paused}</p>{/if}
    </div>
  </div>
  <ControlBar {controls} {tools} />
</div>

<style>
  .projector {
    --night: #1d1647;
    --shadow: #120d30;
    --ink: var(--chalk);
    --muted: #cdc5f2;
    --surface: #372c7c;
    --sunken: #372c7c;
    --edge: #8f84d6;
    --accent: var(--gold);
    --on-accent: var(--soot);
    --bad: var(--coral);
    --focus: var(--aqua);

    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.6em 1.1em 0.4em;
    overflow: hidden;
    background:
      radial-gradient(70% 60% at 50% -10%, #5a3fc0aa, transparent),
      radial-gradient(50% 50% at 0 110%, #0e6a7888, transparent),
      radial-gradient(50% 50% at 100% 110%, #a8326b66, transparent) var(--night);
    color: var(--ink);
    font-size: min(2vw, 3.1vh);
    line-height: 1.2;
  }

  .scene {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6em;
    min-height: 0;
  }

  [role='status'] {
    position: absolute;
  }

  .paused {
    inset: -0.3em -1.1em;
    z-index: 1;
    display: grid;
    place-content: center;
    background: #120d3099;
  }

  .paused p {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.3em 0.8em 0.3em 0.5em;
    border-radius: 0.5em;
    background: var(--gold);
    box-shadow: 0 0.15em 0.6em #0008;
    color: var(--soot);
    font: 700 3em var(--display);
  }

  /* The dialogs grow with the screen too. */
  :global(html:has(.projector)) {
    font-size: max(100%, min(1.25vw, 2.1vh));
  }

  :global(.room:has(.projector) > :is(header, .skip)) {
    display: none;
  }

  /* The site's notices, such as that of a full store, still have to be seen. */
  :global(main:has(> .projector) > :not(.projector, dialog)) {
    position: relative;
    z-index: 3;
  }

  /* A phone is no projector: there the text keeps its size, and the page scrolls. */
  @media (width < 44rem), (height < 28rem) {
    .projector {
      --fitted-basis: auto;

      padding-inline: 0.6em;
      overflow-y: auto;
      font-size: 0.8125rem;
    }

    .scene {
      flex: 1 0 auto;
    }
  }
</style>

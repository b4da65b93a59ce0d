<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import type { GameUi } from '$lib/games/index.ts';
  import { appearance } from '$lib/storage/appearance.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Commentary from './Commentary.svelte';
  import Countdown from './Countdown.svelte';
  import type { CurrentGame } from './current-game.svelte.ts';
  import Ending from './Ending.svelte';
  import HandOver from './HandOver.svelte';
  import Misses from './Misses.svelte';
  import type { GameState } from './game-state.svelte.ts';
  import { tableMessages } from './messages.ts';

  /** One game: its board, and whatever its phase puts round it. */
  const { table, ui, current }: { table: GameState; ui: GameUi; current: CurrentGame } = $props();
  const { snapshot, session, draft, timeLeft } = $derived(table);
  const { decision, phase, view, seat, hint, timeLimit, record } = $derived(snapshot);
  const moves = $derived(snapshot.log.length);
  /** The moves made before the game was opened are not sounded again. */
  const movesAtOpening = untrack(() => moves);
  let hasHadFocus = false;
  const ascii = $derived(appearance.ascii ? loadAscii() : undefined);
  let section: HTMLElement | undefined = $state();

  const prompt = $derived.by(() => {
    if (!view || phase === 'over') return '';
    if (phase !== 'turn' || appearance.ascii) return table.narrator.status(snapshot, draft);
    return table.narrator.addressed(seat, ui.prompt(view, draft, app.language));
  });

  /** A new game takes the focus. Then it stays put, unless it is lost or there is something to answer. */
  async function placeFocus(): Promise<void> {
    await tick();
    if (document.querySelector('dialog')) return;
    const focused = document.activeElement as HTMLElement | null;
    const lost = !hasHadFocus || [document.body, section, null].includes(focused);
    hasHadFocus = true;
    const asking = section?.querySelector<HTMLElement>('[data-focus]');
    // Before the visitor has pressed anything, a ring would look like a choice made for them.
    const ring = navigator.userActivation.hasBeenActive ? {} : { focusVisible: false };
    if (asking) asking.focus(ring);
    else if (lost)
      (section?.querySelector<HTMLElement>('[tabindex="0"], input') ?? section)?.focus({
        ...ring,
        preventScroll: true,
      });
  }

  $effect(() => {
    void decision;
    void moves;
    void placeFocus();
  });

  $effect(() => {
    if (moves === movesAtOpening || document.hidden || !untrack(() => appearance.sound)) return;
    void import('./sound.ts').then(({ playLastMove }) => playLastMove(session));
  });

  /** On a phone, the button that asks for a hint can be a screen below it. */
  function reveal(tip: HTMLElement): void {
    void tick().then(() => tip.scrollIntoView({ block: 'nearest' }));
  }

  async function loadAscii(): Promise<{
    AsciiBoard: typeof import('./AsciiBoard.svelte').default;
    renderer: import('@worldcraft/ascii-render').Renderer;
  }> {
    const [{ default: AsciiBoard }, { loadRenderer }] = await Promise.all([
      import('./AsciiBoard.svelte'),
      import('@worldcraft/ascii-render'),
    ]);
    return { AsciiBoard, renderer: await loadRenderer(untrack(() => session.game)) };
  }
</script>

<section
  class="stack"
  tabindex="-1"
  aria-label={tableMessages[app.language].board}
  aria-describedby={prompt ? 'prompt' : undefined}
  data-phase={phase}
  bind:this={section}
>
  <Commentary {table} {prompt} silent={ui.tellsItself === true && !appearance.ascii} />
  <p class={{ tip: hint }} aria-live="polite" {@attach hint && reveal}>
    {hint?.say(app.language, draft).join(' ') ?? ''}
  </p>
  {#if view && timeLeft && timeLimit}
    <div class="clock"><Countdown time={timeLeft} limit={timeLimit} /></div>
  {/if}
  {#if phase === 'handover'}
    <HandOver {table} />
  {:else if view && ascii}
    {#await ascii then { AsciiBoard, renderer }}
      <AsciiBoard {view} {draft} {table} {renderer} onready={placeFocus} />
    {/await}
  {:else if view}
    <ui.Board {view} {draft} {table} />
  {/if}
  {#if phase === 'pause'}
    <div class="next">
      <button class="button primary" data-focus onclick={() => table.proceed()}>
        {tableMessages[app.language].proceed}<Icon path={icons.next} />
      </button>
    </div>
  {:else if record}
    <Misses {table} />
    <div class="next">
      <Ending
        {table}
        {record}
        onagain={(difficulty) => current.playAgain(record, difficulty)}
        onretry={() => current.retryMisses(record)}
      />
    </div>
  {/if}
</section>

<style>
  section {
    --gap: 0.5rem;

    margin-top: 0.25rem;
  }

  /* Empty, it must stay in the page for its first words to be announced, but take no room. */
  p:not(.tip) {
    position: absolute;
  }

  .tip {
    justify-self: center;
    padding: 0.3rem 0.9rem;
    border: 1.5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }

  .clock {
    width: min(100%, 34rem);
    margin: 0 auto;
  }

  .next {
    position: sticky;
    z-index: 2;
    bottom: 0.5rem;
    margin: 0.35rem auto 0;
    animation: rise var(--slow) ease-out;
  }

  .next > button {
    min-width: 12rem;
  }

  @keyframes rise {
    from {
      translate: 0 0.75rem;
    }
  }
</style>

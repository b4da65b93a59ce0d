<script lang="ts">
  import type { StoredGame } from '@worldcraft/core';
  import { type Snippet, tick, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import type { GameUi } from '$lib/games/index.ts';
  import { appearance } from '$lib/storage/appearance.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Commentary from './Commentary.svelte';
  import Countdown from './Countdown.svelte';
  import HandOver from './HandOver.svelte';
  import type { GameState } from './game-state.svelte.ts';
  import { tableMessages } from './messages.ts';

  interface Props {
    table: GameState;
    ui: GameUi;
    ending: Snippet<[StoredGame]>;
    /** Stands in for the clock of the seat on show, from the first move to the last. */
    clocks?: Snippet;
  }

  /** One game: its board, and whatever its phase puts round it. */
  const { table, ui, ending, clocks }: Props = $props();
  const { snapshot, session, draft, timeLeft } = $derived(table);
  const { decision, phase, view, seat, hint, timeLimit, record } = $derived(snapshot);
  const moves = $derived(snapshot.log.length);
  /** The moves made before the game was opened are not sounded again. */
  const movesAtOpening = untrack(() => moves);
  /** Whether the board has yet to take over from another game, a pause or a hand-over. */
  let isNewScreen = true;
  /** A practice that was stopped has nothing on its board but a question that was never tried. */
  const isStopped = $derived(
    session.info.options.practice && snapshot.log.at(-1)?.kind === 'resign',
  );
  const ascii = $derived(appearance.ascii ? loadAscii() : undefined);
  let section: HTMLElement | undefined = $state();
  /** In a pause the limit is the next move's, so no clock is shown, but the last one's room is kept. */
  let isTimed = $state(false);

  $effect.pre(() => {
    if (phase !== 'pause') isTimed = timeLimit !== null;
  });

  const prompt = $derived.by(() => {
    if (!view || phase === 'over') return '';
    if (phase !== 'turn' || appearance.ascii) return table.narrator.status(snapshot, draft);
    return table.narrator.addressed(seat, ui.prompt(view, draft, app.language));
  });

  /** A new game takes the focus. Then it stays put, unless it is lost or there is something to answer. */
  async function placeFocus(): Promise<void> {
    await tick();
    if (!section || document.querySelector('dialog')) return;
    const focused = document.activeElement as HTMLElement | null;
    const isLost = isNewScreen || [document.body, section, null].includes(focused);
    const asking = section.querySelector<HTMLElement>('[data-focus]');
    const target = asking ?? section.querySelector<HTMLElement>('[tabindex="0"], input') ?? section;
    // Before the visitor has pressed anything, a ring would look like a choice made for them.
    const ring = navigator.userActivation.hasBeenActive ? {} : { focusVisible: false };
    if (asking || isLost) target.focus({ ...ring, preventScroll: phase !== 'handover' });
    // A board is laid out to fit under the header, and the screen before may have scrolled past it.
    if (isNewScreen && !asking) scrollTo({ top: 0 });
    isNewScreen = asking !== null;
  }

  /** Keeps what is being asked in view as it grows, and as the board above it loads. */
  function keepInView(next: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      // WebKit reports an error if an observer itself scrolls the page.
      requestAnimationFrame(() => {
        if (next.querySelector('[data-focus]:focus')) next.scrollIntoView({ block: 'nearest' });
      });
    });
    observer.observe(next.parentElement ?? next);
    observer.observe(next);
    return () => observer.disconnect();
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
  class={['stack', { timed: isTimed || clocks, stopped: isStopped }]}
  tabindex="-1"
  aria-label={tableMessages[app.language].board}
  aria-describedby={prompt ? 'prompt' : undefined}
  data-phase={phase}
  bind:this={section}
>
  <div class="stack side">
    <Commentary {table} {prompt} silent={ui.tellsItself === true && !appearance.ascii} />
    <p class={{ tip: hint }} aria-live="polite" {@attach hint && reveal}>
      {hint?.say(app.language, draft).join(' ') ?? ''}
    </p>
    {#if view && (isTimed || clocks)}
      <div class="clock">
        {#if clocks}
          {@render clocks()}
        {:else if phase !== 'pause' && timeLeft && timeLimit}
          <Countdown time={timeLeft} limit={timeLimit} />
        {/if}
      </div>
    {/if}
  </div>
  <div class="stack">
    {#if phase === 'handover'}
      <HandOver {table} />
    {:else if view && !isStopped && ascii}
      {#await ascii then { AsciiBoard, renderer }}
        <AsciiBoard {view} {draft} {table} {ui} {renderer} onready={placeFocus} />
      {/await}
    {:else if view && !isStopped}
      <ui.Board {view} {draft} {table} />
    {/if}
    {#if phase === 'pause'}
      <div class="next" {@attach keepInView}>
        <button class="button primary" data-focus onclick={() => table.proceed()}>
          {tableMessages[app.language].proceed}<Icon path={icons.next} />
        </button>
      </div>
    {/if}
  </div>
  {#if record}
    <div class="next" {@attach keepInView}>
      {@render ending(record)}
    </div>
    {#if table.narrator.misses(snapshot).length > 0}
      {#await import('./Misses.svelte') then { default: Misses }}<Misses {table} />{/await}
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: 0.5rem;
    --board-height: calc(100svh - 10.75rem);

    margin-top: 0.25rem;
  }

  section > .stack {
    --gap: 0.5rem;
  }

  .timed {
    --board-height: calc(100svh - 12.5rem);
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
    min-height: 1lh;
    margin: 0 auto;
  }

  .next {
    margin: 0.35rem auto 0;
    scroll-margin-block: 0.5rem;
    animation: rise var(--slow) ease-out;
  }

  .next > button {
    min-width: 12rem;
  }

  /* The head of the list shows that there is one. */
  .next:has(+ :global(.misses)) {
    scroll-margin-bottom: 6rem;
  }

  @media (height <= 30rem) and (width >= 40rem) {
    section,
    .timed {
      --board-height: calc(100svh - 1rem);

      grid-area: 1 / 1 / -1 / -1;
      grid-template: subgrid / subgrid;
      gap: 0 0.75rem;
      margin-top: 0;
    }

    .side {
      grid-area: 3 / 1;
    }

    .side + div {
      position: sticky;
      top: 0;
      grid-area: 1 / 2 / -1;
      align-self: start;
      padding-top: 0.4rem;
    }

    section > .next {
      grid-area: 4 / 1;
    }

    section > :global(.misses) {
      grid-area: 5 / 2;
      align-self: start;
    }

    .side + div:has(~ :global(.misses)) {
      grid-row-end: 5;
    }

    .stopped > :global(.misses) {
      position: sticky;
      top: 0.5rem;
      grid-row: 1 / -1;
    }

    .next:has(+ :global(.misses)) {
      scroll-margin-bottom: 0.5rem;
    }
  }

  @keyframes rise {
    from {
      translate: 0 0.75rem;
    }
  }
</style>

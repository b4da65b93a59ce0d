<script lang="ts">
  import { computerIn, type Difficulty } from '@worldcraft/core';
  import { tick, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import type { GameUi } from '$lib/games/index.ts';
  import { appearance } from '$lib/storage/appearance.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Commentary from './Commentary.svelte';
  import Countdown from './Countdown.svelte';
  import Ending from './Ending.svelte';
  import HandOver from './HandOver.svelte';
  import { pressOnce } from './press-once.ts';
  import Misses from './Misses.svelte';
  import type { Table } from './table.svelte.ts';
  import { texts } from './messages.ts';

  /** One game: its board, and whatever its phase puts round it. */
  const {
    table,
    ui,
    ...endings
  }: { table: Table; ui: GameUi; onagain: (difficulty?: Difficulty) => void; onretry: () => void } =
    $props();
  const { snapshot, session, draft } = $derived(table);
  const { phase, view, seat } = $derived(snapshot);
  const deadline = $derived(
    phase === 'turn' && snapshot.timeLimit ? Date.now() + (session.timeLeft?.ms ?? 0) : null,
  );
  const seconds = $derived(view && phase !== 'over' ? session.module.game.timeLimit?.(view) : null);
  const heard = $derived(snapshot.log.length);
  const ascii = $derived(appearance.ascii ? loadAscii() : undefined);
  let section: HTMLElement | undefined = $state();

  const prompt = $derived.by(() => {
    if (!view || phase === 'over') return '';
    if (phase !== 'turn' || appearance.ascii) return table.narrator.status(snapshot, draft);
    return table.narrator.addressed(seat, ui.prompt(view, draft, app.language));
  });

  /** Focus stays where it is, unless there is something to answer or what had it has gone. */
  async function placeFocus(): Promise<void> {
    await tick();
    if (document.querySelector('dialog')) return;
    const lost = [document.body, section, null].includes(
      document.activeElement as HTMLElement | null,
    );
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
    void snapshot;
    void placeFocus();
  });

  $effect(() => {
    if (heard === 0 || !untrack(() => appearance.sound)) return;
    const twoPeople = untrack(() => session.players.length > 1 && !computerIn(session.players));
    void import('./sound.ts').then(({ playLastMove }) => playLastMove(snapshot, twoPeople));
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
  aria-label={texts[app.language].board}
  aria-describedby={prompt ? 'prompt' : undefined}
  data-phase={phase}
  bind:this={section}
  {@attach pressOnce}
>
  <Commentary {table} {prompt} silent={ui.tellsItself === true && !appearance.ascii} />
  <p class={{ tip: table.tip }} aria-live="polite" {@attach table.tip && reveal}>
    {table.tip?.say(app.language, draft).join(' ') ?? ''}
  </p>
  {#if seconds}<div class="clock"><Countdown {deadline} {seconds} /></div>{/if}
  {#if !view}
    <HandOver {table} />
  {:else if ascii}
    {#await ascii then { AsciiBoard, renderer }}
      <AsciiBoard {view} {draft} {table} {renderer} onready={placeFocus} />
    {/await}
  {:else}
    <ui.Board {view} {draft} {table} />
  {/if}
  {#if phase === 'pause'}
    <div class="next">
      <button class="button primary" data-focus onclick={() => table.proceed()}>
        {texts[app.language].proceed}<Icon path={icons.next} />
      </button>
    </div>
  {:else if phase === 'over'}
    <Misses {table} />
    <div class="next"><Ending {table} {...endings} /></div>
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

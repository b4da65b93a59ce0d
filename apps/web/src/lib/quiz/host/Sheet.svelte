<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { Controls } from './controls/controls.svelte.ts';
  import { hostMessages } from './messages.ts';

  /** A quiz's page away from a projector: its title over two panels, side by side if they fit. */
  const { controls, children }: { controls: Controls; children: Snippet } = $props();
  const text = $derived(hostMessages[app.language]);
</script>

<div class="stack sheet">
  <div class="top">
    <a class="button quiet" href={resolve('/quiz/')} aria-label={text.quizzes} title={text.quizzes}>
      <Icon path={icons.back} />
    </a>
    <div>
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{controls.title}</h1>
      <p class="muted">{text.questions(controls.info.length)}</p>
    </div>
  </div>
  {@render children()}
</div>

<style>
  .sheet {
    --gap: 0.75rem;

    max-width: 60rem;
    margin: 0 auto;
    align-items: start;
  }

  .top {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    margin-left: -0.5rem;
  }

  h1 {
    font-size: clamp(1.25rem, 4vw, 2rem);
    overflow-wrap: anywhere;
  }

  @media (width >= 48rem) {
    .sheet {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 1.25rem;
      margin-top: 2vh;
    }
  }
</style>

<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Controls } from '../controls/controls.svelte.ts';
  import { hostIcons } from '../controls/icons.ts';
  import { controlMessages } from '../controls/messages.ts';
  import NextButton from '../controls/NextButton.svelte';
  import type { Tool } from '../controls/tools.ts';
  import Tools from '../controls/Tools.svelte';

  const { controls, tools }: { controls: Controls; tools: readonly Tool[] } = $props();
  const text = $derived(controlMessages[app.language]);
  const other = $derived(app.language === 'es' ? 'en' : 'es');
</script>

<div class="bar" role="group" aria-label={text.controls}>
  <div class="tools">
    <a class="button quiet" href={resolve('/quiz/')} aria-label={text.leave} title={text.leave}>
      <Icon path={hostIcons.leave} size="1.35em" />
    </a>
    <Tools {tools} hasKeys />
    <button class="button quiet language" lang={other} onclick={() => app.switchLanguage()}>
      <span aria-hidden="true">{other.toUpperCase()}</span>
      <span class="visually-hidden">{app.text.otherLanguage}</span>
    </button>
  </div>
  <div class="next"><NextButton {controls} /></div>
</div>

<style>
  .bar,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .bar {
    gap: 0.25em;
    font-size: max(0.7em, 1rem);
  }

  .tools {
    --ink: var(--muted);

    margin-left: -0.5em;
  }

  a :global(svg) {
    scale: -1 1;
  }

  .language {
    font-family: var(--mono);
  }

  .next {
    margin-left: auto;
    font-size: 1.15em;
  }

  /* Where the stage scrolls, the controls stay at hand. */
  @media (width < 44rem), (height < 28rem) {
    .bar {
      position: sticky;
      bottom: -0.35rem;
      z-index: 2;
      gap: 0;
      margin: 0 -0.45rem -0.35rem;
      padding: 0.1rem 0.3rem 0.4rem;
      background: var(--shadow);
    }

    .tools {
      display: contents;
    }

    .next {
      font-size: 0.9375em;
    }
  }
</style>

<script lang="ts">
  import { QUIZ_WAYS, type QuizWay } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { listMessages } from '../report/list-messages.ts';
  import WayBadge from '../report/WayBadge.svelte';
  import { setUpMessages } from './messages.ts';

  const { chosen, onpick }: { chosen: QuizWay; onpick: (way: QuizWay) => void } = $props();
  const text = $derived(setUpMessages[app.language]);
  const id = $props.id();
</script>

<fieldset>
  <legend class="visually-hidden">{text.way}</legend>
  {#each QUIZ_WAYS as way (way)}
    <div>
      <input
        type="radio"
        name={id}
        id="{id}-{way}"
        aria-describedby="{id}-{way}-about"
        checked={way === chosen}
        onchange={() => onpick(way)}
      />
      <WayBadge {way} />
      <label for="{id}-{way}">{listMessages[app.language].ways[way]}</label>
      <p id="{id}-{way}-about" class="muted">{text.aboutWays[way]}</p>
      {#if way === chosen}<span class="tick pops"><Icon path={icons.check} size="1em" /></span>{/if}
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  div {
    --badge: 2.25rem;

    position: relative;
    display: grid;
    gap: 0.2rem;
    align-content: start;
    padding: 0.65rem;
    border: 1.5px solid var(--edge);
    border-radius: var(--radius);
    box-shadow: 0 2px 0 var(--edge);
  }

  div:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 9%, var(--surface));
    box-shadow: 0 0 0 2px var(--accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  input:focus-visible {
    outline-offset: 5px;
  }

  label {
    margin-top: 0.2rem;
    font: 700 1.0625rem/1.15 var(--display);
  }

  p {
    font-size: 0.875rem;
    line-height: 1.2;
  }

  .tick {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    pointer-events: none;
  }

  @media (width >= 44rem) {
    fieldset {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 0.75rem;
    }

    div {
      --badge: 2.75rem;

      padding: 0.8rem;
    }
  }
</style>

<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { dueDays } from './due.ts';
  import { setUpMessages } from './messages.ts';

  let { day = $bindable(), problem }: { day: string; problem: string | undefined } = $props();
  const text = $derived(setUpMessages[app.language]);
  const { first, last } = dueDays();
  const id = $props.id();
</script>

<div class="stack">
  <label for={id}>{text.due}</label>
  <input
    {id}
    type="date"
    class="input"
    min={first}
    max={last}
    aria-invalid={problem !== undefined}
    aria-describedby="{id}-about"
    bind:value={day}
  />
  <p id="{id}-about" class={problem ? 'problem' : 'muted'}>{problem ?? text.dueHint}</p>
</div>

<style>
  div {
    --gap: 0.3rem;
  }

  label,
  .problem {
    font-weight: 700;
    line-height: 1.2;
  }

  input {
    font-family: var(--text);
  }

  p {
    font-size: 0.9375rem;
  }

  .problem {
    color: var(--bad);
  }
</style>

<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { listMessages } from './list-messages.ts';

  const LONGEST_NAME = 60;

  interface Props {
    value: string;
    /** The classes that this device knows. */
    known: readonly string[];
  }

  let { value = $bindable(), known }: Props = $props();
  const text = $derived(listMessages[app.language]);
  const id = $props.id();
</script>

<div class="stack">
  <label for={id}>{text.fileUnder}</label>
  <input
    {id}
    class="input"
    list="{id}-known"
    autocomplete="off"
    maxlength={LONGEST_NAME}
    placeholder={text.classExample}
    bind:value
  />
  <datalist id="{id}-known">
    {#each known as name (name)}<option>{name}</option>{/each}
  </datalist>
</div>

<style>
  div {
    --gap: 0.3rem;
  }

  label {
    font-weight: 700;
    line-height: 1.2;
  }

  input {
    font-family: var(--text);
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  // Named one by one: spreading attributes on an element adds Svelte's code for it to every page.
  type Attribute = 'autocomplete' | 'autocapitalize' | 'inputmode' | 'aria-invalid' | 'oninput';

  interface Props extends Pick<HTMLInputAttributes, Attribute> {
    label: string;
    value: string;
    hint?: string;
    problems?: readonly string[];
    /** More that describes the field, such as a checklist. */
    children?: Snippet;
  }

  let { label, value = $bindable(), hint, problems = [], children, ...input }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label for={id}>{label}</label>
  <input
    {id}
    class="input"
    autocomplete={input.autocomplete ?? 'off'}
    autocapitalize={input.autocapitalize ?? 'off'}
    inputmode={input.inputmode}
    spellcheck="false"
    aria-invalid={input['aria-invalid'] ?? problems.length > 0}
    aria-describedby="{id}-about"
    bind:value
    oninput={input.oninput}
  />
  <div id="{id}-about" class="stack about">
    {#each problems as problem (problem)}<p class="problem">{problem}</p>{/each}
    {#if hint && problems.length === 0}<p class="muted">{hint}</p>{/if}
    {@render children?.()}
  </div>
</div>

<style>
  .stack {
    --gap: 0.4rem;
  }

  label,
  .problem {
    font-weight: 700;
  }

  .about {
    font-size: 0.9375rem;
  }

  .problem {
    color: var(--bad);
  }
</style>

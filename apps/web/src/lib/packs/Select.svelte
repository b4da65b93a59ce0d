<script lang="ts" generics="T">
  interface Props {
    label: string;
    choices: readonly { value: T; label: string }[];
    value: T;
    /** Whether the label is only for screen readers. */
    bare?: boolean;
    onpick: (value: T) => void;
  }

  const { label, choices, value, bare = false, onpick }: Props = $props();
  const id = $props.id();
  const chosen = $derived(choices.findIndex((choice) => choice.value === value));

  function pick({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const choice = choices[currentTarget.selectedIndex];
    if (choice) onpick(choice.value);
  }
</script>

<div class="stack">
  <label for={id} class={{ 'visually-hidden': bare }}>{label}</label>
  <!-- Svelte's own code for a select's value would go into every page. -->
  <select
    {id}
    class="input"
    onchange={pick}
    {@attach (select) => void (select.selectedIndex = choices.length > 0 ? chosen : -1)}
  >
    {#each choices as choice, index (index)}<option>{choice.label}</option>{/each}
  </select>
</div>

<style>
  .stack {
    --gap: 0.3rem;

    position: relative;
    align-content: end;
  }

  label {
    font-weight: 700;
    line-height: 1.2;
  }

  select {
    padding-inline: 0.5em;
    font: 1rem var(--text);
    text-overflow: ellipsis;
  }
</style>

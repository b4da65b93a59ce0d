<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    label: string;
    icon: string;
    isOff?: boolean;
    /** For a button with a key of its own, among fields that Tab should run straight through. */
    skipsTab?: boolean;
    onclick: () => void;
  }

  /** A button that is only an icon. */
  const { label, icon, isOff = false, skipsTab = false, onclick }: Props = $props();
</script>

<button
  class="button quiet"
  aria-label={label}
  title={label}
  aria-disabled={isOff}
  tabindex={skipsTab ? -1 : undefined}
  onclick={() => isOff || onclick()}
>
  <Icon path={icon} />
</button>

<style>
  .button {
    flex: none;
    min-width: var(--tool-width, 2.5rem);
    padding-inline: 0;
  }

  .button[aria-disabled='true'] {
    opacity: 0.35;
  }
</style>

<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import ReportLink from '../ReportLink.svelte';
  import type { Controls } from './controls.svelte.ts';

  /** It `isMinor` where it could be taken for the button that sends an answer. */
  const { controls, isMinor = false }: { controls: Controls; isMinor?: boolean } = $props();
</script>

{#if controls.nextStep}
  <button class={['button', { primary: !isMinor }]} data-next onclick={() => controls.goOn()}>
    {controls.nextStep}<Icon path={icons.next} />
  </button>
{:else}
  <ReportLink id={controls.session.quiz.id} />
{/if}

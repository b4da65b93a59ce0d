<script lang="ts">
  import { takesSeveral } from '@worldcraft/core/questions';
  import type { AnswerProps } from './answering.ts';
  import PickedAnswer from './PickedAnswer.svelte';
  import PickedKey from './PickedKey.svelte';
  import TypedAnswer from './TypedAnswer.svelte';
  import TypedKey from './TypedKey.svelte';

  /** Every answer that is put together before it is sent. They load together, on demand. */
  const props: AnswerProps = $props();
  const { shown, marked, language } = $derived(props);
</script>

{#if marked?.type === 'several' || marked?.type === 'order'}
  <PickedKey {marked} {language} />
{:else if marked}
  <TypedKey {marked} {language} />
{:else if takesSeveral(shown)}
  <PickedAnswer {...props} />
{:else}
  <TypedAnswer {...props} />
{/if}

<script lang="ts">
  import { categoriesOf, type PackItems } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import Select from './Select.svelte';
  import { packPageMessages } from './messages.ts';

  /** With more than this, the column held something else, and a menu of them would be no use. */
  const MOST_CATEGORIES = 500;

  interface Props {
    pack: PackItems;
    /** `null` is the whole pack. */
    value: string | null;
    onpick: (category: string | null) => void;
  }

  const { pack, value, onpick }: Props = $props();
  const text = $derived(packPageMessages[app.language]);
  const categories = $derived(categoriesOf(pack));
  const isDivided = $derived(
    categories.length > 0 && pack.items.some(({ category }) => category !== categories[0]),
  );
</script>

{#if isDivided && categories.length <= MOST_CATEGORIES}
  <Select
    label={text.category}
    choices={[
      { value: null, label: text.wholePack },
      ...categories.map((name) => ({ value: name, label: name })),
    ]}
    {value}
    {onpick}
  />
{/if}

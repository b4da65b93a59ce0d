<script lang="ts" generics="Row extends { readonly name: string }">
  import { fold } from '@worldcraft/core';
  import { sortedByName } from '@worldcraft/core/quiz';
  import { flushSync } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import { type Column, inPages } from './columns.ts';
  import { listMessages } from './list-messages.ts';
  import MarksTable, { type Order } from './MarksTable.svelte';
  import { reportMessages } from './messages.ts';

  /** A whole class shows at once. A whole school would take a browser seconds to lay out. */
  const AT_A_TIME = 50;

  interface Props {
    label: string;
    rows: readonly Row[];
    columns: readonly Column<Row>[];
    note?: string;
    onopen?: (row: Row) => void;
  }

  /** A table of marks that can be sorted and searched, and that prints whole. */
  const { label, rows, columns, note, onopen }: Props = $props();
  const text = $derived(reportMessages[app.language]);
  let order: Order = $state.raw({ by: 'name', isDescending: false });
  let search = $state('');
  let shown = $state(AT_A_TIME);
  let isPrinting = $state(false);

  const byName = $derived(sortedByName(rows));
  const sorted = $derived.by(() => {
    const column = order.by === 'name' ? undefined : columns[order.by];
    if (!column) return order.isDescending ? byName.toReversed() : byName;
    const sign = order.isDescending ? -1 : 1;
    return byName.toSorted((a, b) => sign * (column.rank(a) - column.rank(b)));
  });
  const wanted = $derived(fold(search.trim()));
  const found = $derived(
    wanted ? sorted.filter(({ name }) => fold(name).includes(wanted)) : sorted,
  );

  function sort(by: Order['by']): void {
    order = { by, isDescending: by === order.by ? !order.isDescending : by !== 'name' };
  }
</script>

<svelte:window
  onbeforeprint={() => flushSync(() => (isPrinting = true))}
  onafterprint={() => (isPrinting = false)}
/>

<section class="panel stack">
  <h2 class="screen-only">{label}</h2>
  {#if rows.length > AT_A_TIME}
    <div class="search screen-only"><Field label={text.search} bind:value={search} /></div>
  {/if}
  <div class={{ 'screen-only': isPrinting }}>
    <MarksTable {label} rows={found.slice(0, shown)} {columns} {order} onsort={sort} {onopen} />
  </div>
  {#if isPrinting}
    {#each inPages(columns) as page, index (index)}
      <div class="printed"><MarksTable {label} rows={sorted} columns={page} /></div>
    {/each}
  {/if}
  {#if rows.length > AT_A_TIME}
    <div class="cluster screen-only">
      <p class="muted" role="status">{text.showing(Math.min(shown, found.length), rows.length)}</p>
      {#if found.length > shown}
        <button class="button" onclick={() => (shown += 4 * AT_A_TIME)}>
          {listMessages[app.language].more}
        </button>
      {/if}
    </div>
  {/if}
  {#if note}<p class="muted">{note}</p>{/if}
</section>

<style>
  section {
    --gap: 0.6rem;
  }

  /* A wide table may take the whole window, and not only the page's column. */
  @media screen and (width >= 72rem) {
    section {
      justify-self: center;
      width: max-content;
      min-width: 100%;
      max-width: calc(100vw - 4rem);
    }

    p {
      max-width: 60rem;
    }
  }

  p {
    font-size: 0.9375rem;
  }

  .search {
    max-width: 20rem;
  }

  .cluster {
    justify-content: space-between;
  }

  .printed + .printed {
    break-before: page;
  }

  @media screen {
    .printed {
      display: none;
    }
  }
</style>

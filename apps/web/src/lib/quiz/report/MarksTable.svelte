<script lang="ts" module>
  /** By name, or by the column of that index. */
  export interface Order {
    readonly by: 'name' | number;
    readonly isDescending: boolean;
  }
</script>

<script lang="ts" generics="Row extends { readonly name: string }">
  import { marksMessages } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { type Column, SIGNS } from './columns.ts';

  interface Props {
    label: string;
    rows: readonly Row[];
    columns: readonly Column<Row>[];
    order?: Order;
    onsort?: (by: Order['by']) => void;
    onopen?: (row: Row) => void;
  }

  const { label, rows, columns, order, onsort, onopen }: Props = $props();
  const text = $derived(marksMessages[app.language]);
</script>

{#snippet head(by: Order['by'], { heading, detail, about, width }: Partial<Column<Row>>)}
  {const direction = $derived(order?.isDescending ? 'descending' : 'ascending')}
  <th
    scope="col"
    class={{ name: by === 'name', item: width }}
    aria-sort={order?.by === by ? direction : undefined}
  >
    <button title={about ?? detail} onclick={() => onsort?.(by)}>
      {heading}{#if order?.by === by}<span class="arrow" aria-hidden="true">
          {order.isDescending ? '▼' : '▲'}
        </span>{/if}
      {#if detail}<small>{detail}</small>{/if}
    </button>
  </th>
{/snippet}

<div class="scroller">
  <table aria-label={label}>
    <thead>
      <tr>
        {@render head('name', { heading: text.name })}
        {#each columns as column, index (index)}{@render head(index, column)}{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, place (place)}
        <tr>
          <th scope="row" class="name">
            {#if onopen}<button onclick={() => onopen(row)}>
                {row.name}
              </button>{:else}<span>{row.name}</span>{/if}
          </th>
          {#each columns as column, index (index)}
            {const { text: shown, verdict, words } = $derived(column.cell(row))}
            <td
              class={[verdict, { item: column.width }]}
              data-heading={column.heading}
              title={words}
            >
              <span class="given" aria-hidden={words ? true : undefined}>
                {#if verdict}<b>{SIGNS[verdict]}</b>{/if}{shown}
              </span>{#if words}<span class="visually-hidden">{words}</span>{/if}
            </td>
          {/each}
        </tr>
      {/each}
      <tr class="totals">
        <th scope="row" class="name">{text.classAverage}</th>
        {#each columns as { heading, width, total }, index (index)}
          <td class={{ item: width }} data-heading={heading}>{total}</td>
        {/each}
      </tr>
    </tbody>
  </table>
</div>

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  th,
  td {
    padding: 0.2rem 0.4rem;
    border-bottom: 1px solid var(--line);
    text-align: center;
    white-space: nowrap;
  }

  thead th {
    border-bottom: 2px solid var(--edge);
    vertical-align: bottom;
  }

  button {
    min-width: 1.5rem;
    min-height: 1.75rem;
    outline-offset: -2px;
    text-align: inherit;
  }

  tbody button {
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 0.2em;
  }

  [aria-sort] {
    color: var(--accent);
  }

  .arrow {
    margin-left: 0.2em;
    font-size: 0.7em;
  }

  small,
  .given {
    display: block;
    max-width: 6.5em;
    margin-inline: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  small {
    display: -webkit-box;
    width: max-content;
    max-width: 8em;
    color: var(--muted);
    font-weight: 400;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .name {
    position: sticky;
    left: 0;
    padding-left: 0;
    background: var(--surface);
    text-align: start;
  }

  tbody .name > * {
    display: block;
    width: max-content;
    max-width: 11.5rem;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .name + td,
  .totals {
    font-weight: 700;
  }

  .item {
    padding-inline: 0.25rem;
    border-left: 1px solid var(--line);
    font-size: 0.875em;
  }

  b {
    margin-right: 0.1em;
  }

  .right {
    background: var(--good-soft);
  }

  .right b {
    color: var(--good);
  }

  .wrong {
    background: var(--bad-soft);
  }

  .wrong b {
    color: var(--bad);
  }

  .totals > * {
    height: 2.25em;
    border-top: 1px solid var(--edge);
    border-bottom: 0;
  }

  /* On a phone a row wraps, with each cell under its own heading. */
  @media screen and (width < 40rem) {
    table,
    thead,
    tbody {
      display: block;
    }

    tr {
      display: flex;
      flex-wrap: wrap;
      gap: 0.2rem;
      align-items: center;
      padding-block: 0.4rem;
      border-bottom: 1px solid var(--line);
    }

    /* Ends the line of the name and the mark. */
    tbody tr::after {
      flex-basis: 100%;
      order: 1;
      content: '';
    }

    tr > * {
      min-width: 2.75rem;
      padding: 0;
    }

    tr > *,
    thead th,
    .totals > * {
      height: auto;
      border: 0;
    }

    .name {
      position: static;
      flex: 1 1 0;
      white-space: normal;
    }

    tbody .name > * {
      max-width: 100%;
    }

    tr > :not(.name, .item) {
      width: 3.4rem;
      font-size: 0.8125rem;
      text-align: end;
    }

    tbody .name + td {
      font-size: inherit;
    }

    thead .item {
      display: none;
    }

    td.item {
      order: 2;
      min-width: 2.4rem;
      padding: 0.1rem 0.25rem;
      border: 1px solid var(--line);
      border-radius: 0.4rem;
    }

    td.item::before {
      display: block;
      color: var(--muted);
      font-size: 0.6875rem;
      content: attr(data-heading);
    }
  }

  @media print {
    .scroller {
      overflow: visible;
    }

    table {
      font-size: 8.5pt;
    }

    tr {
      break-inside: avoid;
    }

    th,
    td,
    .item {
      padding: 0.5mm 0.8mm;
    }

    button {
      min-width: 0;
      min-height: 0;
    }

    .name {
      position: static;
      background: none;
    }

    .totals > * {
      height: auto;
    }
  }
</style>

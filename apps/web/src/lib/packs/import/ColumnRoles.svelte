<script lang="ts">
  import {
    type ColumnRole,
    describeColumnRole,
    letterOf,
    type TableLayout,
  } from '@worldcraft/content/packs';
  import { app } from '$lib/app.svelte.ts';
  import Select from '../Select.svelte';
  import { columnsOf, rolesFor, withRole } from './choices.ts';
  import { importing } from './importing.svelte.ts';
  import { importMessages } from './messages.ts';

  const ROWS_BELOW_HEADER = 4;
  const ROWS_ABOVE_HEADER = 2;
  const MOST_COLUMNS = 52;

  /** A table's first rows, with what each column is taken for above it. */
  const { layout, isAsked }: { layout: TableLayout; isAsked: boolean } = $props();
  const text = $derived(importMessages[app.language]);
  const columns = $derived(columnsOf(layout).slice(0, MOST_COLUMNS));
  const rows = $derived([
    ...layout.rows.filter(({ row }) => row <= layout.header).slice(-1 - ROWS_ABOVE_HEADER),
    ...layout.rows.filter(({ row }) => row > layout.header).slice(0, ROWS_BELOW_HEADER),
  ]);

  function choicesFor(current: ColumnRole): { value: ColumnRole; label: string }[] {
    const roles = rolesFor(layout.as);
    return (roles.includes(current) ? roles : [current, ...roles]).map((value) => {
      const name = describeColumnRole(value, app.language);
      return { value, label: name.charAt(0).toUpperCase() + name.slice(1) };
    });
  }
</script>

<p class="muted">{text.aboutColumns(columns.length)}</p>
<div class={['scroller', { asked: isAsked }]}>
  <table aria-label={text.firstRows}>
    <thead>
      <tr>
        <th scope="col" class="number"><span class="visually-hidden">{text.rowNumber}</span></th>
        {#each columns as role, column (column)}
          <th scope="col" data-role={role}>
            <span class="eyebrow" aria-hidden="true">{letterOf(column)}</span>
            <Select
              bare
              label={text.column(letterOf(column))}
              choices={choicesFor(role)}
              value={role}
              onpick={(picked) => importing.choose(withRole(layout, column, picked))}
            />
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { row, cells } (row)}
        <tr class={{ header: row === layout.header, above: row < layout.header }}>
          <th scope="row" class="number eyebrow">{row}</th>
          {#each columns as role, column (column)}
            <td data-role={role}><div>{cells[column] ?? ''}</div></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    position: relative;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-x: auto;
    scrollbar-color: var(--edge) transparent;
  }

  .asked {
    border-color: var(--bad);
    box-shadow: 0 0 0 2px var(--bad);
  }

  table {
    min-width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    line-height: 1.25;
  }

  th,
  td {
    padding: 0.35rem 0.5rem;
    vertical-align: top;
  }

  thead th {
    min-width: 7.5rem;
    padding: 0.2rem 0.25rem 0.35rem;
    background: var(--sunken);
  }

  thead th:is([data-role='question'], [data-role='options']) {
    min-width: 11rem;
  }

  thead th:is([data-role='key'], [data-role='right'], [data-role='wrong']) {
    min-width: 12rem;
  }

  th.number {
    width: 2rem;
    min-width: 2rem;
    background: var(--sunken);
    text-align: center;
  }

  td {
    border-top: 1px solid var(--line);
    border-left: 1px solid var(--line);
  }

  td div {
    display: -webkit-box;
    max-width: 22rem;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  td:is([data-role='key'], [data-role='right']) {
    background: var(--good-soft);
  }

  .header td {
    font-weight: 700;
  }

  td[data-role='-'],
  .above td {
    background: none;
    color: var(--muted);
    text-decoration: line-through;
  }
</style>

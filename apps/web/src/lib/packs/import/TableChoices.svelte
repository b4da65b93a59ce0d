<script lang="ts">
  import { KEY_STYLES, type PackProblem, type TableLayout } from '@worldcraft/content/packs';
  import { app } from '$lib/app.svelte.ts';
  import Select from '../Select.svelte';
  import { packPageMessages } from '../messages.ts';
  import { importing } from './importing.svelte.ts';
  import { importMessages } from './messages.ts';

  const KINDS = ['questions', 'words'] as const;
  const OTHER = 'other';
  const LONGEST_SAMPLE = 40;

  /** The choices about a table other than its columns. `asked` is one that the reader could not make. */
  const { layout, asked }: { layout: TableLayout; asked: PackProblem['settledBy'] } = $props();
  const text = $derived(importMessages[app.language]);
  const page = $derived(packPageMessages[app.language]);
  const id = $props.id();
  const has = $derived(new Set(layout.as === 'questions' ? layout.columns : []));
  let wantsOther = $state(false);
  const isOther = $derived(
    wantsOther || (layout.separator !== null && !Object.hasOwn(text.separators, layout.separator)),
  );

  // A guess is told apart from a choice, as the reader may make exceptions to its own guess.
  const automaticKey = $derived(
    layout.key && !importing.choices.key
      ? `${text.automatic} (${text.keyStyles[layout.key]})`
      : text.automatic,
  );

  const headers = $derived([
    { value: 0, label: text.noHeader },
    ...layout.rows.map(({ row, cells }) => ({
      value: row,
      label: `${page.row(row)}: ${cells.filter(Boolean).join(', ').slice(0, LONGEST_SAMPLE)}`,
    })),
  ]);

  function pickSeparator(separator: string | null): void {
    wantsOther = separator === OTHER;
    if (!wantsOther) importing.choose({ separator: separator ?? undefined });
  }
</script>

<div class="choices">
  {#if layout.sheets.length > 1}
    <Select
      label={text.sheet}
      choices={layout.sheets.map((value) => ({ value, label: value }))}
      value={asked === 'sheet' ? null : layout.sheet}
      onpick={(sheet) => importing.choose({ sheet })}
    />
  {/if}
  <Select
    label={text.kind}
    choices={KINDS.map((value) => ({ value, label: page.kinds[value] }))}
    value={layout.as}
    onpick={(as) => importing.choose({ as })}
  />
  <Select
    label={text.header}
    choices={headers}
    value={headers.findLast(({ value }) => value <= layout.header)?.value ?? 0}
    onpick={(header) => importing.choose({ header })}
  />
  {#if has.has('key') || asked === 'key'}
    <Select
      label={text.key}
      choices={[
        { value: null, label: automaticKey },
        ...KEY_STYLES.map((value) => ({ value, label: text.keyStyles[value] })),
      ]}
      value={importing.choices.key ?? null}
      onpick={(key) => importing.choose({ key: key ?? undefined })}
    />
  {/if}
  {#if has.has('options') || has.has('wrong') || layout.separator !== null}
    <Select
      label={text.separator}
      choices={[
        { value: null, label: text.automatic },
        ...Object.entries(text.separators).map(([value, label]) => ({ value, label })),
        { value: OTHER, label: text.otherSeparator },
      ]}
      value={isOther ? OTHER : layout.separator}
      onpick={pickSeparator}
    />
    {#if isOther}
      <div class="stack other">
        <label for={id}>{text.sign}</label>
        <input
          {id}
          class="input"
          maxlength="10"
          autocomplete="off"
          autocapitalize="off"
          value={layout.separator ?? ''}
          oninput={({ currentTarget }) => {
            wantsOther = true;
            importing.choose({ separator: currentTarget.value });
          }}
        />
      </div>
    {/if}
  {/if}
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.65rem;
  }

  .other {
    --gap: 0.3rem;

    align-content: end;
  }

  label {
    font-weight: 700;
    line-height: 1.2;
  }
</style>

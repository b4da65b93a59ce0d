<script lang="ts">
  import { MARKS_FORMATS, type MarksFile, type MarksFormat } from '@worldcraft/content/packs';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { packIcons } from '$lib/packs/icons.ts';
  import { packPageMessages } from '$lib/packs/messages.ts';
  import SaveButton from '$lib/packs/SaveButton.svelte';
  import type { Saved } from '$lib/packs/saving.ts';
  import { download } from '$lib/ui/download.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Title from '$lib/ui/Title.svelte';
  import { reportMessages } from './messages.ts';

  interface Props {
    title: string;
    facts?: readonly string[];
    /** Without it there is nothing to download or print. */
    file?: {
      write(format: MarksFormat): Promise<MarksFile | undefined>;
      name(format: MarksFormat): string;
    };
    children: Snippet;
  }

  /** A page of marks. What has the class `screen-only` stays off the paper. */
  const { title, facts = [], file, children }: Props = $props();
  const text = $derived(reportMessages[app.language]);
  const words = $derived(packPageMessages[app.language]);

  async function save(format: MarksFormat): Promise<Saved> {
    const name = file?.name(format) ?? '';
    const written = await file?.write(format);
    if (written) download(name, written.bytes, written.mediaType);
    return written && [];
  }
</script>

<Title text={title} />
<div class="stack marks-sheet">
  <div class="top">
    <div class="about">
      <a class="back screen-only" href={resolve('/quiz/')}><Icon path={icons.back} />{text.back}</a>
      <h1>{title}</h1>
      <p class="muted">{facts.join(' · ')}</p>
    </div>
    {#if file}
      <div class="cluster screen-only">
        {#each MARKS_FORMATS as format (format)}
          <SaveButton
            label={words.formats[format]}
            about={words.download}
            look={format === 'xlsx' ? 'primary' : undefined}
            save={() => save(format)}
          />
        {/each}
        <button class="button" onclick={() => print()}>
          <Icon path={packIcons.printer} />{words.print}
        </button>
      </div>
    {/if}
  </div>
  {@render children()}
</div>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.5rem;
    align-items: end;
  }

  .about {
    flex: 1 1 18rem;
  }

  .back {
    display: inline-flex;
    align-items: center;
    min-height: 2rem;
    margin-left: -0.3rem;
    font-weight: 700;
    text-decoration: none;
  }

  h1 {
    overflow-wrap: anywhere;
  }

  .cluster {
    align-items: start;
  }

  @media (width < 27rem) {
    .cluster :global(.button) {
      padding-inline: 0.6em;
    }
  }

  @page marks {
    size: landscape;
    margin: 11mm 12mm;

    @bottom-center {
      content: counter(page);
      font: 8pt sans-serif;
    }
  }

  @media print {
    /* A page's styles stay loaded after it is left, so these hold only while there is a sheet. */
    :global(:root:has(.marks-sheet)) {
      background: none;
      color-scheme: light !important;
      font-size: 9.5pt;
      page: marks;
      print-color-adjust: exact;
    }

    :global(:root:has(.marks-sheet) :is(body, .room, .panel)) {
      display: block;
      max-width: none;
      min-height: 0;
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
    }

    :global(
      :root:has(.marks-sheet) :is(.room > :not(main), main > :not(.marks-sheet), .screen-only)
    ) {
      display: none !important;
    }

    .marks-sheet {
      display: block;
    }

    .marks-sheet > :global(* + *) {
      margin-top: 2.5mm;
    }

    .marks-sheet :global(h2) {
      margin-bottom: 1.5mm;
      font-size: 12pt;
      break-after: avoid;
    }

    .about {
      display: flex;
      gap: 4mm;
      align-items: baseline;
    }

    h1 {
      font-size: 15pt;
    }
  }
</style>

<script lang="ts">
  /** A few numbers that say how it went, at a glance. */
  const { figures }: { figures: readonly (readonly [name: string, value: string | number])[] } =
    $props();
</script>

<dl>
  {#each figures as [name, value] (name)}
    <div class="panel">
      <dt class="muted">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    gap: clamp(0.4rem, 2vw, 1rem);
  }

  .panel {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.65rem clamp(0.5rem, 3.5vw, 1.5rem);
  }

  dt {
    font-size: clamp(0.8125rem, 3vw, 1rem);
    line-height: 1.15;
  }

  dd {
    font: 700 clamp(1.375rem, 5vw, 2.25rem) / 1.15 var(--display);
  }

  .panel:first-child dd {
    color: var(--accent);
  }

  @media print {
    dl {
      gap: 8mm;
    }

    .panel {
      flex: none;
    }

    dt,
    dd {
      display: inline;
      font: 10pt var(--text);
    }

    dd {
      font-weight: 700;
    }
  }
</style>

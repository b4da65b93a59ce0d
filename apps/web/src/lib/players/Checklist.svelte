<script lang="ts">
  import { cdiaChecklist, type CdiaPolicy, explainPlayerProblem } from '@worldcraft/core/players';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { playerMessages } from './messages.ts';

  /** With `refused`, what is still unmet is shown as a fault. */
  const { cdia, policy, refused }: { cdia: string; policy: CdiaPolicy; refused: boolean } =
    $props();
</script>

<ul>
  {#each cdiaChecklist(cdia, policy) as { rule, holds } (rule)}
    <li class={{ holds, fault: refused && !holds }}>
      <span class="tick">
        {#if holds || refused}<Icon path={holds ? icons.check : icons.close} size="0.8em" />{/if}
      </span>
      <span class="visually-hidden">{playerMessages[app.language][holds ? 'met' : 'unmet']}:</span>
      {explainPlayerProblem({ code: rule, params: {} }, app.language)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.2rem;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.875rem;
    line-height: 1.3;
  }

  li {
    display: flex;
    gap: 0.5rem;
  }

  .tick {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.25em;
    height: 1.25em;
    border: 1.5px solid var(--edge);
    border-radius: 50%;
    color: var(--on-accent);
  }

  .holds .tick {
    border: 0;
    background: var(--good);
    animation: pop var(--quick);
  }

  .fault {
    color: var(--bad);
    font-weight: 700;
  }

  .fault .tick {
    border: 0;
    background: var(--bad);
  }
</style>

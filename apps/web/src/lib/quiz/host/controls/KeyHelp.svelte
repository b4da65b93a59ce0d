<script lang="ts">
  import type { QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import type { Controls } from './controls.svelte.ts';
  import { controlMessages } from './messages.ts';
  import { quizTools, screenTools } from './tools.ts';

  type Line = readonly [action: string, ...keys: string[]];

  const { controls, view }: { controls: Controls; view: QuizView } = $props();
  const { help } = $derived(controlMessages[app.language]);
  const forTeams: readonly Line[] = $derived([
    [help.team, '1–6'],
    [help.answer, 'A–J'],
    [help.takeBack, '⌫'],
  ]);
  const lines: readonly Line[] = $derived([
    [help.goOn, ...help.goOnKeys],
    ...(view.teams ? forTeams : []),
    [help.repeat, 'R'],
    ...[...quizTools(controls, view), ...screenTools(controls)].map(({ label, key }): Line => [
      label,
      key,
    ]),
  ]);
</script>

<dl class="stack">
  {#each lines as [action, ...keys] (action)}
    <div>
      <dt>{action}</dt>
      <dd class="cluster">
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </dd>
    </div>
  {/each}
</dl>
<p class="muted">{help.clicker}</p>

<style>
  dl {
    --gap: 0.45rem;
  }

  div {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
  }

  dd {
    gap: 0.3rem;
    justify-content: end;
  }

  kbd {
    padding: 0.05rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.35rem;
    box-shadow: 0 1px 0 var(--edge);
    font: 600 0.875rem/1.5 var(--mono);
  }
</style>

<script lang="ts">
  import type { QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { dateAndTime } from '$lib/ui/dates.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Controls } from './controls/controls.svelte.ts';
  import { controlMessages } from './controls/messages.ts';
  import PupilList from './controls/PupilList.svelte';
  import { lockTool } from './controls/tools.ts';
  import Invitation from './Invitation.svelte';
  import { hostMessages } from './messages.ts';
  import ReportLink from './ReportLink.svelte';
  import Sheet from './Sheet.svelte';

  /** Where homework is handed out and followed. */
  const { controls, view }: { controls: Controls; view: QuizView } = $props();
  const text = $derived(hostMessages[app.language]);
  const names = $derived(controlMessages[app.language]);
  const { due, length } = $derived(controls.info);
  const isOver = $derived(view.phase === 'over');
  const finished = $derived(controls.players.filter(({ done }) => done === length).length);
  const lock = $derived(lockTool(controls, view));
  /** Homework that is due at midnight belongs to the day before. */
  const lastMoment = $derived(new Date((due ?? 0) - 1).toISOString());
</script>

<Sheet {controls}>
  <div class="panel stack" data-phase={view.phase}>
    <h2>{isOver ? text.closed : text.due(dateAndTime(lastMoment, app.language))}</h2>
    {#if !isOver}
      <Invitation {controls} />
      <p>{text.stayOn}</p>
    {/if}
    <div class="cluster">
      <ReportLink id={controls.session.quiz.id} />
      {#if !isOver}
        <button class="button" aria-pressed={lock.isOn} onclick={() => lock.use()}>
          <Icon path={lock.icon} />{lock.label}
        </button>
        <button class="button" onclick={() => (controls.dialog = 'end')}>{names.end}</button>
      {/if}
    </div>
  </div>
  <div class="panel stack">
    <h2>{names.list('homework')}</h2>
    {#if view.players}<p role="status">{text.finished(finished, view.players)}</p>{/if}
    <PupilList {controls} />
  </div>
</Sheet>

<style>
  h2 {
    font-size: 1.25rem;
  }

  .cluster > :global(*) {
    flex: 1 1 auto;
  }
</style>

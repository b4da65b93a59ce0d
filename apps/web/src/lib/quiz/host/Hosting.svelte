<script lang="ts">
  import { explainQuizProblem, type HostSession } from '@worldcraft/core/quiz';
  import { untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Title from '$lib/ui/Title.svelte';
  import { Controls } from './controls/controls.svelte.ts';
  import Dialogs from './controls/Dialogs.svelte';
  import Friends from './Friends.svelte';
  import Homework from './Homework.svelte';
  import { hostMessages } from './messages.ts';
  import Stage from './show/Stage.svelte';
  import Status from './Status.svelte';
  import Unavailable from './Unavailable.svelte';

  /** The host's screen for each way to play. */
  const { session }: { session: HostSession } = $props();
  const controls = new Controls(untrack(() => session));
  const { id, info } = controls.session.quiz;
  const { view, closed, link } = $derived(controls.now);
  const text = $derived(hostMessages[app.language]);
</script>

{#if closed?.code === 'no-such-room'}
  <Unavailable title={text.gone} body={text.goneWhy} {id} />
{:else if closed}
  <Unavailable title={text.cannotOpen} body={explainQuizProblem(closed, app.language)} {id} />
{:else if view}
  <Title text={controls.title} />
  {#if info.way === 'homework'}
    <Homework {controls} {view} />
  {:else if info.way === 'friends'}
    <Friends {controls} {view} />
  {:else}
    <Stage {controls} {view} />
  {/if}
  <Status {controls} />
  <Dialogs {controls} {view} />
{:else if link === 'lost'}
  <Unavailable title={text.unreachable} body={text.keepsTrying} {id} />
{:else}
  <p class="muted" role="status">{text.connecting}</p>
{/if}

<style>
  p {
    margin-top: 20vh;
    text-align: center;
  }
</style>

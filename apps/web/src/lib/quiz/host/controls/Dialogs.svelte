<script lang="ts">
  import type { QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Modal from '$lib/ui/Modal.svelte';
  import Invitation from '../Invitation.svelte';
  import type { Controls } from './controls.svelte.ts';
  import KeyHelp from './KeyHelp.svelte';
  import { controlMessages } from './messages.ts';
  import PupilList from './PupilList.svelte';

  const { controls, view }: { controls: Controls; view: QuizView } = $props();
  const text = $derived(controlMessages[app.language]);
  const { way } = $derived(controls.info);
  const isOpen = $derived(view.phase === 'reading' || view.phase === 'question');
  const ending = $derived(way === 'homework' ? text.endHomeworkQuestion : text.endQuestion);

  function onclose(): void {
    controls.dialog = undefined;
  }
</script>

{#if controls.dialog === 'pupils'}
  <Modal title={text.list(way)} {onclose}><PupilList {controls} /></Modal>
{:else if controls.dialog === 'invite'}
  <Modal title={text.invite} {onclose}><Invitation {controls} /></Modal>
{:else if controls.dialog === 'keys'}
  <Modal title={text.keys} {onclose}><KeyHelp {controls} {view} /></Modal>
{:else if controls.dialog === 'skip'}
  <Confirm
    action={text.skip}
    question={text.skipQuestion}
    onconfirm={() => controls.act({ kind: 'skip' })}
    {onclose}
  />
{:else if controls.dialog === 'end'}
  <Confirm
    action={text.end}
    question={isOpen ? `${ending} ${text.openQuestion}` : ending}
    onconfirm={() => controls.act({ kind: 'end' })}
    {onclose}
  />
{/if}

<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import { roomDialogMessages } from './messages.ts';
  import Sendable from './Sendable.svelte';

  /** Stands in for the share sheet, where the browser has none. */
  const { reminder, onclose }: { reminder: string; onclose: () => void } = $props();
  const text = $derived(roomDialogMessages[app.language]);
</script>

<Modal title={text.reminder} {onclose}>
  <Sendable label={text.message} value={reminder} />
</Modal>

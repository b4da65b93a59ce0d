<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import type { GameState } from '$lib/table/game-state.svelte.ts';
  import { tableMessages } from '$lib/table/messages.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { roomDialogMessages } from './messages.ts';

  const { table, isTimed, onclose }: { table: GameState; isTimed: boolean; onclose: () => void } =
    $props();
  const text = $derived(roomDialogMessages[app.language]);
</script>

<Confirm
  action={tableMessages[app.language].resign}
  question={isTimed ? text.timedResignQuestion : text.resignQuestion}
  onconfirm={() => table.resign(table.snapshot.seat)}
  {onclose}
/>

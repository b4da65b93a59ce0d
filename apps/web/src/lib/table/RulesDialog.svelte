<script lang="ts">
  import type { GameModule } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import type { GameUi } from '$lib/games/index.ts';
  import Rules from '$lib/games/Rules.svelte';
  import { appearance } from '$lib/storage/appearance.svelte.ts';
  import Modal from '$lib/ui/Modal.svelte';

  const { module, ui, onclose }: { module: GameModule; ui: GameUi; onclose: () => void } = $props();
</script>

<Modal title={app.text.rules} {onclose}>
  <Rules {module} {ui} />
  {#if appearance.ascii}<p>{module.texts[app.language].notation}</p>{/if}
</Modal>

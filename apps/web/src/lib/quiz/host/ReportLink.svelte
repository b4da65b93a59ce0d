<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { reportPath } from '../paths.ts';
  import { hostMessages } from './messages.ts';

  const { id }: { id: string } = $props();
</script>

<a class="button primary" href={resolve(reportPath(id))}>
  {hostMessages[app.language].report}
</a>

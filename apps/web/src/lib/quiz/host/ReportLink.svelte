<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { hostMessages } from './messages.ts';

  const { id }: { id: string } = $props();
</script>

<a class="button primary" href={resolve(`/quiz/report/?id=${id}`)}>
  {hostMessages[app.language].report}
</a>

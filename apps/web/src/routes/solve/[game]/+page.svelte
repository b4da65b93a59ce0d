<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Solver from '$lib/coach/Solver.svelte';
  import { coachPageMessages } from '$lib/coach/messages.ts';
  import LinkGuard from '$lib/ui/LinkGuard.svelte';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<LinkGuard>
  <Title
    text="{coachPageMessages[app.language].solver}: {data.module.listing.name[app.language]}"
  />
  {#key data.game}<Solver {...data} />{/key}
</LinkGuard>

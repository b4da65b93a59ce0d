<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import GameRoom from '$lib/table/GameRoom.svelte';
  import LinkGuard from '$lib/ui/LinkGuard.svelte';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data, params }: PageProps = $props();
</script>

<LinkGuard>
  <Title text={data.module.listing.name[app.language]} />
  {#key params.game}<GameRoom {...data} slug={params.game} />{/key}
</LinkGuard>

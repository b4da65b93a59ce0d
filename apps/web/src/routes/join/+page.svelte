<script lang="ts">
  import { page } from '$app/state';
  import { app } from '$lib/app.svelte.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const transfer = $derived(/^#seat=(\w{1,20})/.exec(page.url.hash)?.[1]);
</script>

{#if data.form}
  <data.form.default />
{:else if data.hub}
  <data.hub.default typed={data.typed} />
{:else}
  <!-- Nothing that one player was shown outlasts a change to another. -->
  {#key `${data.code} ${transfer} ${app.player.id}`}
    <data.door.default code={data.code} {transfer} />
  {/key}
{/if}

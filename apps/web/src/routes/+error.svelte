<script lang="ts">
  import { page } from '$app/state';
  import { app } from '$lib/app.svelte.ts';
  import MessagePage from '$lib/ui/MessagePage.svelte';

  const { missing, broken, advice } = $derived(app.text.error);
</script>

<MessagePage
  title={page.status === 404 ? missing : broken}
  body={advice}
  command={String(page.status)}
/>
